package games.memory.ui;

import games.memory.model.Card;
import games.render.Canvas;
import games.render.Panels;
import games.render.PixelFont;
import games.render.Pixels;
import games.render.Rgb;
import games.render.Style;
import games.render.Theme;

/** One card, at any size from a single row up. */
final class CardView {
    private static final int FACE = 0xF7F3E8;

    private CardView() {}

    /** Draws a card seen at an angle: 1 is flat on the table, 0 is edge on. */
    static void draw(Canvas place, Card card, double openness) {
        int narrower = (int) Math.round((1 - openness) * (place.width() - 1) / 2);
        Canvas area = place.inset(narrower, 0);
        if (card instanceof Card.FaceUp up) {
            face(area, up.letter());
        } else if (card == Card.Blank.FACE_DOWN) {
            back(area);
        } else {
            place.put(place.width() / 2, place.height() / 2, '·', place.theme().border());
        }
    }

    private static void back(Canvas area) {
        int paper = area.theme().pick(0x27478F, 0x3D63B8);
        Style pattern = Style.of(Rgb.mix(paper, Rgb.WHITE, 0.4));
        area.fill(paper);
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < area.width(); x++) {
                int across = Math.abs(x - area.width() / 2) + 2 * Math.abs(y - area.height() / 2);
                boolean inside = area.width() < 3 || (x > 0 && x < area.width() - 1);
                if (across % 2 == 0 && inside) {
                    area.put(x, y, across % 4 == 0 ? '◆' : '·', pattern);
                }
            }
        }
        frame(area, pattern);
    }

    private static void face(Canvas area, char letter) {
        // The face is pale in every theme, so its ink is always a deep colour.
        int color = area.theme() == Theme.COLORBLIND ? Rgb.BLACK : Theme.LIGHT.player(letter - 'A');
        Style ink = Style.of(color).bold();
        area.fill(area.theme().pick(FACE, Rgb.WHITE));
        frame(area, Style.of(color));
        // A middling card gives up its border for the large letter.
        boolean roomy = 2 * (area.height() - 2) > PixelFont.HEIGHT;
        Canvas inside = roomy ? area.inset(1, 1) : area;
        if (area.look().hasPixels()
                && area.width() >= PixelFont.WIDTH + 2
                && 2 * area.height() > PixelFont.HEIGHT + 1) {
            Pixels pixels = new Pixels(inside);
            pixels.rectangle(0, 0, pixels.width(), pixels.height(), area.theme().pick(FACE, Rgb.WHITE));
            PixelFont.draw(
                    pixels,
                    letter,
                    (pixels.width() - PixelFont.WIDTH) / 2,
                    (pixels.height() - PixelFont.HEIGHT + 1) / 2,
                    1,
                    color);
            pixels.draw();
            if (roomy) {
                area.put(1, 0, letter, ink);
                area.put(area.width() - 2, area.height() - 1, letter, ink);
            }
        } else {
            area.put(area.width() / 2, area.height() / 2, letter, ink);
        }
    }

    private static void frame(Canvas area, Style style) {
        if (area.height() >= 3 && area.width() >= 3) {
            Panels.outline(area, style);
        }
    }
}
