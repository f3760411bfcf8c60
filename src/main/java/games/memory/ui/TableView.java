package games.memory.ui;

import games.core.Bounds;
import games.core.Cell;
import games.memory.model.Layout;
import games.memory.model.Table;
import games.memory.model.Turn;
import games.render.Canvas;
import games.render.Panels;
import games.render.Rulers;
import games.render.Size;
import org.jspecify.annotations.Nullable;

/** The cards in their rows, as large as the room allows, with rulers. */
public final class TableView {
    private static final int RULER_WIDTH = 2;
    /** Beside a taller card than this, the cursor's arrows are easily missed. */
    private static final int SMALL_CARD = 4;

    private static final int TALLEST_CARD = 11;

    private final Layout layout;
    private final Canvas area;
    private final Size card;
    private final Size pitch;

    TableView(Canvas room, Layout layout) {
        this.layout = layout;
        int across = (room.width() - RULER_WIDTH) / layout.columns();
        int down = (room.height() - 1) / layout.rows();
        int height = Bounds.clamp(down - 1, 1, TALLEST_CARD);
        while (height > 1 && (height == 2 || widthFor(height) + 1 > across)) {
            height--;
        }
        card = new Size(widthFor(height), height);
        pitch = new Size(Math.min(across, card.width() + 2 + height / 6), Math.min(down, height + 1));
        area = room.middle(RULER_WIDTH + pitch.width() * layout.columns(), 1 + pitch.height() * layout.rows());
    }

    /** An odd width, so that a card has a middle, in about the proportions of a real one. */
    private static int widthFor(int height) {
        return height == 1 ? 3 : (height * 3 / 2) | 1;
    }

    static Size smallest(Layout layout) {
        return new Size(RULER_WIDTH + 4 * layout.columns() + 1, 1 + layout.rows());
    }

    public static void preview(Canvas room, Table table) {
        TableView view = new TableView(room, table.layout());
        boolean pair = table.justEnded().filter(Turn::isPair).isPresent();
        for (Cell cell : table.layout().cells()) {
            CardView.draw(view.place(cell), pair ? table.cardAsTurned(cell) : table.card(cell), 1);
        }
    }

    Canvas place(Cell cell) {
        return area.region(x(cell.column()), y(cell.row()), card.width(), card.height());
    }

    /** Draws the rulers, and the cursor if there is one. */
    void drawRulers(@Nullable Cell cursor) {
        for (int row = 0; row < layout.rows(); row++) {
            Rulers.number(area, 0, y(row) + card.height() / 2, row, cursor != null && cursor.row() == row);
        }
        for (int column = 0; column < layout.columns(); column++) {
            Rulers.number(area, x(column) + card.width() / 2, 0, column, cursor != null && cursor.column() == column);
        }
        if (cursor != null) {
            int x = x(cursor.column());
            Rulers.cursor(
                    area,
                    x - 1,
                    x + card.width(),
                    y(cursor.row()) + card.height() / 2,
                    area.theme().accent());
        }
    }

    /** Picks out a large card more plainly than the cursor's arrows do. */
    void outline(Cell cell) {
        if (card.height() > SMALL_CARD) {
            Panels.corners(place(cell), area.theme().accent());
        }
    }

    private int x(int column) {
        return RULER_WIDTH + column * pitch.width();
    }

    private int y(int row) {
        return 1 + row * pitch.height();
    }
}
