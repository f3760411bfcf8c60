package games.marble.ui;

import games.core.Cell;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the controller wants shown on the board, beyond its marbles.
 *
 * @param targets the holes that the selected marble can jump to
 * @param signs a character to put on a hole or marble: the selection, or the coach's ticks and crosses
 */
record Marks(@Nullable Cell cursor, @Nullable Cell selected, List<Cell> targets, Map<Cell, Character> signs) {
    static final Marks NONE = new Marks(null, null, List.of(), Map.of());
    static final char SELECTED = '◆';
    static final char KEEPS = '✓';
    static final char LOSES = '✗';
    static final char UNKNOWN = '?';
}
