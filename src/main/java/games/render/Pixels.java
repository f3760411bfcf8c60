package games.render;

import java.util.Arrays;

/**
 * A picture with two square pixels to a cell, drawn with half blocks. A pixel may carry ink: the character that stands
 * for it in ASCII or without colour, where a pixel with no ink is blank.
 */
public final class Pixels {
    private static final char NO_INK = ' ';

    private final Canvas canvas;
    private final int width;
    private final int height;
    private final int[] colors;
    private final char[] inks;

    /** A picture that covers the canvas, in the theme's background colour. */
    public Pixels(Canvas canvas) {
        this.canvas = canvas;
        width = canvas.width();
        height = 2 * canvas.height();
        colors = new int[width * height];
        inks = new char[width * height];
        Arrays.fill(colors, canvas.theme().background());
        Arrays.fill(inks, NO_INK);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The colour at a pixel, with y counted down from the top. */
    public int get(int x, int y) {
        return contains(x, y) ? colors[y * width + x] : canvas.theme().background();
    }

    public void set(int x, int y, int color) {
        set(x, y, color, NO_INK);
    }

    public void set(int x, int y, int color, char ink) {
        if (contains(x, y)) {
            colors[y * width + x] = color;
            inks[y * width + x] = ink;
        }
    }

    /** Moves a pixel part of the way to a colour, and leaves its ink. */
    public void blend(int x, int y, int color, double fraction) {
        if (contains(x, y)) {
            colors[y * width + x] = Rgb.mix(colors[y * width + x], color, fraction);
        }
    }

    public void rectangle(int x, int y, int w, int h, int color) {
        for (int row = Math.max(0, y); row < Math.min(height, y + h); row++) {
            for (int column = Math.max(0, x); column < Math.min(width, x + w); column++) {
                set(column, row, color);
            }
        }
    }

    /** A disc with a smooth edge. The middle of pixel (0, 0) is at (0.5, 0.5). */
    public void disc(double centerX, double centerY, double radius, int color) {
        for (int y = (int) (centerY - radius - 1); y <= centerY + radius; y++) {
            for (int x = (int) (centerX - radius - 1); x <= centerX + radius; x++) {
                double dx = x + 0.5 - centerX;
                double dy = y + 0.5 - centerY;
                double cover = 0.5 + 2.0 * (radius - Math.sqrt(dx * dx + dy * dy));
                // A palette has too few shades to smooth an edge with.
                blend(x, y, color, canvas.look().depth() == Depth.FULL ? cover : Math.round(cover));
            }
        }
    }

    /** Puts the picture on its canvas. Text drawn afterwards keeps the picture's colour behind it. */
    public void draw() {
        boolean halves = canvas.look().hasPixels();
        for (int y = 0; y < canvas.height(); y++) {
            for (int x = 0; x < width; x++) {
                int top = 2 * y * width + x;
                int bottom = top + width;
                if (halves) {
                    // Terminals leave a gap above a glyph more often than below it, so use the lower half block.
                    canvas.put(
                            x,
                            y,
                            colors[top] == colors[bottom] ? ' ' : '▄',
                            new Style(colors[bottom], colors[top], false, false));
                } else {
                    drawInk(x, y, inks[top] == NO_INK ? bottom : top, inks[top] == NO_INK ? top : bottom);
                }
            }
        }
    }

    private void drawInk(int x, int y, int inked, int other) {
        int paper = inks[other] == NO_INK ? colors[other] : Rgb.mix(colors[inked], Rgb.BLACK, 0.4);
        canvas.put(x, y, inks[inked], Style.of(colors[inked]).on(paper));
    }

    private boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }
}
