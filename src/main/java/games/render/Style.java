package games.render;

/** How a character is drawn. Bold and reverse survive where there is no colour. */
public record Style(int foreground, int background, boolean isBold, boolean isReversed) {
    /** This colour, on whatever background is there. */
    public static Style of(int foreground) {
        return new Style(foreground, Rgb.CLEAR, false, false);
    }

    public Style on(int color) {
        return new Style(foreground, color, isBold, isReversed);
    }

    public Style bold() {
        return new Style(foreground, background, true, isReversed);
    }

    public Style reversed() {
        return new Style(foreground, background, isBold, true);
    }
}
