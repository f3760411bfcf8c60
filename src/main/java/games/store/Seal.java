package games.store;

import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * The checksum on a record's last line. It tells a record that was cut or changed from one that an editor only saved
 * again, so it ignores spaces, commas, comments, letter case and anything outside ASCII.
 */
final class Seal {
    /** In place of the checksum in a record written by hand. */
    static final String UNCHECKED = "unchecked";

    private Seal() {}

    static String of(CharSequence text) {
        byte[] kept = new byte[text.length()];
        int length = 0;
        boolean comment = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            comment = c == '#' || (comment && c != '\n' && c != '\r');
            if (!comment && c > ' ' && c < 127 && c != ',') {
                kept[length++] = (byte) (c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
            }
        }
        CRC32 crc = new CRC32();
        crc.update(kept, 0, length);
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
