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
        boolean separator = key.equals(Key.SPACE) || key.name().equals(",");
        if (Numbers.isDigits(key.name()) || (separator && !text.isEmpty())) {
            text += text.length() < LONGEST ? key.name() : "";
        } else if (text.isEmpty()) {
            return false;
        } else if (key.equals(Key.BACKSPACE)) {
            text = text.substring(0, text.length() - 1);
        } else {
            String line = text.strip();
            // Any other key gives up typing.
            text = "";
            if (key.equals(Key.ENTER)) {
                entered.accept(line);
            }
            return key.equals(Key.ENTER) || key.equals(Key.ESCAPE);
        }
        return true;
    }
}
