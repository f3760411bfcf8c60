package games.play.screen;

import games.input.Key;
import games.input.Numbers;
import java.util.function.Consumer;

/** A move being typed: digits, and the spaces and commas between them. */
final class TypedLine {
    private static final int LONGEST = 24;

    private String text = "";

    String text() {
        return text;
    }

    /** Takes a key if it belongs to a typed move, and hands the move over at Enter. */
    boolean type(Key key, Consumer<String> entered) {
        // A point or a sign is kept, so that 20.5 is refused and not played as 205 or 5.
        boolean punctuation = key.isCharacter() && (text.isEmpty() ? "-" : " ,.-").contains(key.name());
        if (Numbers.isDigits(key.name()) || punctuation) {
            text += text.length() < LONGEST ? key.name() : "";
            return true;
        } else if (text.isEmpty() || key.isCharacter()) {
            return false;
        } else if (key.equals(Key.BACKSPACE)) {
            text = text.substring(0, text.length() - 1);
            return true;
        }
        String line = text.strip();
        clear();
        if (key.equals(Key.ENTER)) {
            entered.accept(line);
        }
        // An arrow gives up typing, and still moves.
        return key.equals(Key.ENTER) || key.equals(Key.ESCAPE);
    }

    void clear() {
        text = "";
    }
}
