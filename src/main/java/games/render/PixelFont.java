package games.render;

/** The capital letters, five pixels by seven. */
public final class PixelFont {
    public static final int WIDTH = 5;
    public static final int HEIGHT = 7;

    /** Seven rows to a letter, each a digit in base 32 whose bits are its pixels. */
    private static final String LETTERS = "ehhvhhh uhhuhhu ehggghe uhhhhhu vgguggv vgguggg ehgnhhf hhhvhhh e44444e "
            + "72222ic hikokih ggggggv hrllhhh hpljhhh ehhhhhe uhhuggg ehhhlid uhhukih "
            + "fgge11u v444444 hhhhhhe hhhhha4 hhhllrh hha4ahh hha4444 v1248gv";

    private PixelFont() {}

    /** Draws a letter from A to Z with its top left at (x, y). */
    public static void draw(Pixels pixels, char letter, int x, int y, int scale, int color) {
        for (int row = 0; row < HEIGHT; row++) {
            int bits = Character.digit(LETTERS.charAt((letter - 'A') * (HEIGHT + 1) + row), 32);
            for (int column = 0; column < WIDTH; column++) {
                if (((bits >> (WIDTH - 1 - column)) & 1) != 0) {
                    pixels.rectangle(x + column * scale, y + row * scale, scale, scale, color);
                }
            }
        }
    }
}
