package games.marble.ui;

import games.core.Cell;
import games.render.Theme;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What the controller wants shown on the board, beyond its marbles.
 *
 * @param targets the holes that the selected marble can jump to
 * @param signs a character to put on a hole or marble: the selection, or the coach's ticks and crosses
 */
record Marks(@Nullable Cell cursor, List<Cell> targets, Map<Cell, Character> signs) {
    static final Marks NONE = new Marks(null, List.of(), Map.of());
    static final char SELECTED = '◆';
    static final char KEEPS = '✓';
    static final char LOSES = '✗';
    static final char UNKNOWN = '?';

    /** The colour that goes with a cell's sign, if it has one. */
    OptionalInt tint(Cell cell, Theme theme) {
        Character sign = signs.get(cell);
        if (sign == null) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(
                switch (sign) {
                    case KEEPS -> theme.good().foreground();
                    case LOSES -> theme.bad().foreground();
                    case UNKNOWN -> theme.dim().foreground();
                    default -> highlight(theme);
                });
    }

    static int highlight(Theme theme) {
        return theme.pick(theme.accent().foreground(), 0xF08A00);
    }
}
