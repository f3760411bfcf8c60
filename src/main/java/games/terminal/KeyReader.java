package games.terminal;

import games.input.Event;
import games.input.Key;
import games.input.Numbers;
import games.input.Pointer;
import games.input.Text;
import java.util.List;
import java.util.Optional;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/** Turns what a terminal sends into keys and mouse reports. */
final class KeyReader {
    private static final long ESCAPE_MILLIS = 40;
    private static final int LONGEST_SEQUENCE = 32;
    private static final Key SEQUENCE = new Key("Sequence");
    private static final Key CHARACTER = new Key("Character");
    static final Key REDRAW = new Key("Ctrl-L");

    private final BindingReader reader;
    private final KeyMap<Key> keys = new KeyMap<>();

    KeyReader(NonBlockingReader input) {
        reader = new BindingReader(input);
        keys.setAmbiguousTimeout(ESCAPE_MILLIS);
        keys.setUnicode(CHARACTER);
        for (char c = ' '; c < 127; c++) {
            keys.bind(CHARACTER, String.valueOf(c));
        }
        keys.bind(Key.ENTER, "\r", "\n", "\033OM");
        keys.bind(Key.TAB, "\t");
        keys.bind(Key.BACKSPACE, "\177", "\b");
        keys.bind(Key.ESCAPE, "\033");
        keys.bind(REDRAW, "\f");
        keys.bind(Key.UP, "\033[A", "\033OA");
        keys.bind(Key.DOWN, "\033[B", "\033OB");
        keys.bind(Key.RIGHT, "\033[C", "\033OC");
        keys.bind(Key.LEFT, "\033[D", "\033OD");
        keys.bind(Key.SHIFT_UP, "\033[1;2A", "\033[a");
        keys.bind(Key.SHIFT_DOWN, "\033[1;2B", "\033[b");
        keys.bind(Key.SHIFT_RIGHT, "\033[1;2C", "\033[c");
        keys.bind(Key.SHIFT_LEFT, "\033[1;2D", "\033[d");
        keys.bind(Key.HOME, "\033[H", "\033OH", "\033[1~", "\033[7~");
        keys.bind(Key.END, "\033[F", "\033OF", "\033[4~", "\033[8~");
        keys.bind(Key.PAGE_UP, "\033[5~");
        keys.bind(Key.PAGE_DOWN, "\033[6~");
        keys.bind(Key.DELETE, "\033[3~");
        keys.bind(Key.SHIFT_TAB, "\033[Z");
        // Any other sequence is read to its end, so that F5 does not type "15~", nor F2 a "Q".
        keys.bind(SEQUENCE, "\033[", "\033O");
    }

    /** Waits for the next event, or returns null when the input has ended. */
    @Nullable
    Event next() {
        while (true) {
            Key key = reader.readBinding(keys);
            if (key == null || !key.equals(SEQUENCE)) {
                return CHARACTER.equals(key) ? new Key(reader.getLastBinding()) : key;
            }
            Optional<Event> event = mouse();
            if (event.isPresent()) {
                return event.get();
            }
        }
    }

    private Optional<Event> mouse() {
        StringBuilder sequence = new StringBuilder();
        int last = reader.readCharacter();
        while (last >= ' ' && last < '@' && sequence.length() < LONGEST_SEQUENCE) {
            sequence.append((char) last);
            last = reader.readCharacter();
        }
        if (last == 'M' && sequence.isEmpty()) {
            // The older report: three characters, each 32 more than its number.
            int button = reader.readCharacter() - 32;
            int x = reader.readCharacter() - 32;
            int y = reader.readCharacter() - 32;
            return report(button == 3 ? 0 : button, x, y, button == 3);
        }
        List<String> fields = Text.words(sequence.toString().replace(';', ' ').replace('<', ' '));
        if ((last != 'M' && last != 'm') || fields.size() != 3 || !Numbers.isDigits(String.join("", fields))) {
            return Optional.empty();
        }
        return report(
                Numbers.saturated(fields.get(0)),
                Numbers.saturated(fields.get(1)),
                Numbers.saturated(fields.get(2)),
                last == 'm');
    }

    private static Optional<Event> report(int button, int column, int row, boolean released) {
        return switch (button) {
            case 0 ->
                Optional.of(new Pointer(released ? Pointer.Kind.RELEASE : Pointer.Kind.PRESS, column - 1, row - 1));
            case 32 -> Optional.of(new Pointer(Pointer.Kind.DRAG, column - 1, row - 1));
            case 64 -> Optional.of(Key.UP);
            case 65 -> Optional.of(Key.DOWN);
            default -> Optional.empty();
        };
    }
}
