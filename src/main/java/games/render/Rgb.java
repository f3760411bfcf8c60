package games.render;

import games.core.Bounds;

/** Arithmetic on colours held as 0xRRGGBB. */
public final class Rgb {
    public static final int BLACK = 0x000000;
    public static final int WHITE = 0xFFFFFF;
    /** In place of a colour: whatever is there already. */
    public static final int CLEAR = -1;

    private Rgb() {}

    public static int red(int color) {
        return (color >> 16) & 0xFF;
    }

    public static int green(int color) {
        return (color >> 8) & 0xFF;
    }

    public static int blue(int color) {
        return color & 0xFF;
    }

    /** The colour a fraction of the way from one to another. */
    public static int mix(int from, int to, double fraction) {
        int part = (int) (256 * Bounds.clamp(fraction, 0, 1));
        int redAndBlue = ((from & 0xFF00FF) * (256 - part) + (to & 0xFF00FF) * part) >>> 8;
        int green = ((from & 0x00FF00) * (256 - part) + (to & 0x00FF00) * part) >>> 8;
        return (redAndBlue & 0xFF00FF) | (green & 0x00FF00);
    }

    /** How light a colour looks, from 0 to 255. */
    public static int lightness(int color) {
        return (red(color) * 77 + green(color) * 150 + blue(color) * 29) >> 8;
    }

    /** Black or white, whichever reads better on this colour. */
    public static int inkOn(int color) {
        return lightness(color) > 128 ? BLACK : WHITE;
    }
}
