package games.pictures;

import games.render.Frame;
import games.render.Style;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.QuadCurve2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** Saves a frame as a PNG, as a terminal would show it. */
public final class FrameImage {
    private static final int CELL = 10;
    private static final Font FONT = font();
    /** Borders are drawn, as terminals draw them, so that they join. Each has its two ends, in half cells. */
    private static final Map<Integer, List<Integer>> BORDERS = Map.of(
            (int) '─', List.of(0, 1, 2, 1),
            (int) '│', List.of(1, 0, 1, 2),
            (int) '╭', List.of(1, 2, 2, 1),
            (int) '╮', List.of(0, 1, 1, 2),
            (int) '╰', List.of(1, 0, 2, 1),
            (int) '╯', List.of(0, 1, 1, 0));

    private FrameImage() {}

    private static Font font() {
        Font wanted = new Font("DejaVu Sans Mono", Font.PLAIN, 16);
        return wanted.getFamily().equals(Font.DIALOG) ? new Font(Font.MONOSPACED, Font.PLAIN, 16) : wanted;
    }

    public static void save(Frame frame, Path file) throws IOException {
        BufferedImage image =
                new BufferedImage(frame.width() * CELL, frame.height() * 2 * CELL, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setStroke(new BasicStroke(1));
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                Graphics2D cell = (Graphics2D) graphics.create(x * CELL, y * 2 * CELL, CELL, 2 * CELL);
                draw(cell, frame.glyph(x, y), frame.style(x, y));
                cell.dispose();
            }
        }
        ImageIO.write(image, "png", file.toFile());
    }

    private static void draw(Graphics2D cell, int glyph, Style style) {
        cell.setColor(new Color(style.isReversed() ? style.foreground() : style.background()));
        cell.fillRect(0, 0, CELL, 2 * CELL);
        cell.setColor(new Color(style.isReversed() ? style.background() : style.foreground()));
        List<Integer> ends = BORDERS.get(glyph);
        if (ends != null) {
            cell.draw(new QuadCurve2D.Double(
                    ends.get(0) * CELL / 2.0,
                    ends.get(1) * CELL,
                    CELL / 2.0,
                    CELL,
                    ends.get(2) * CELL / 2.0,
                    ends.get(3) * CELL));
        } else if (glyph == '▄' || glyph == '█') {
            cell.fillRect(0, glyph == '▄' ? CELL : 0, CELL, 2 * CELL);
        } else if (glyph != Frame.COVERED) {
            cell.setFont(FONT.deriveFont(style.isBold() ? Font.BOLD : Font.PLAIN));
            cell.drawString(Character.toString(glyph), 0, 15);
        }
    }
}
