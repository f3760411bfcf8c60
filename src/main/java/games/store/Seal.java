package games.store;

import games.input.Line;
import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * The checksum on a record's last line. It tells a record that was cut or changed from one that an editor only saved
 * again, so it ignores spaces, commas, comments, letter case, anything outside ASCII, and the players' names.
 */
final class Seal {
    /** In place of the checksum in a record written by hand. */
    static final String UNCHECKED = "unchecked";

    private Seal() {}

    static String of(String text) {
        CRC32 crc = new CRC32();
        byte[] kept = new byte[text.length()];
        text.lines().forEach(line -> crc.update(kept, 0, keep(withoutName(line), kept)));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    private static String withoutName(String text) {
        Line line = new Line(0, text);
        return line.keyword().equals("seat") ? "seat" + new Line(0, line.rest()).keyword() : text;
    }

    /** Copies the characters that count, and returns how many there are. */
    private static int keep(String line, byte[] kept) {
        int length = 0;
        for (int i = 0; i < line.length() && line.charAt(i) != '#'; i++) {
            char c = line.charAt(i);
            if (c > ' ' && c < 127 && c != ',') {
                kept[length++] = (byte) Character.toLowerCase(c);
            }
        }
        return length;
    }
}
