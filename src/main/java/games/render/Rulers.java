package games.render;

import java.util.ArrayList;
import java.util.List;

/** Row and column numbers around a board, for every game that has one. */
public final class Rulers {
    private Rulers() {}

    /**
     * Numbers a board in plain text, where cells are two characters apart.
     *
     * @param first the number of the first row and column
     * @param staggered whether rows are staggered, so that columns can only be numbered under the last
     * @param indent how far in column {@code first} is, in the row beside the numbers
     */
    public static List<String> around(List<String> rows, int first, int columns, boolean staggered, int indent) {
        int margin = String.valueOf(first + rows.size() - 1).length();
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            lines.add(Columns.padLeft(String.valueOf(first + i), margin) + "  " + rows.get(i));
        }
        StringBuilder tens = new StringBuilder();
        StringBuilder units = new StringBuilder();
        for (int column = first; column < first + columns; column++) {
            int x = indent + 2 * (column - first);
            if (x >= 0) {
                String gap = " ".repeat(margin + 2 + x - units.length());
                tens.append(gap).append(column < 10 ? " " : String.valueOf(column / 10));
                units.append(gap).append(column % 10);
            }
        }
        List<String> ruler =
                first + columns > 10 ? List.of(tens.toString(), units.toString()) : List.of(units.toString());
        lines.addAll(staggered ? lines.size() : 0, ruler);
        return lines;
    }

    /** Draws one number of a ruler, ending at x, and lit if the cursor is in its row or column. */
    public static void number(Canvas canvas, int x, int y, int number, boolean lit) {
        String text = String.valueOf(number);
        canvas.text(
                x + 1 - text.length(),
                y,
                text,
                lit ? canvas.theme().accent() : canvas.theme().dim());
    }

    /** Marks the cursor's cell from both sides: two cells to repaint, and no need of colour. */
    public static void cursor(Canvas canvas, int left, int right, int y, Style style) {
        boolean ascii = canvas.look().ascii();
        canvas.put(left, y, ascii ? '[' : '▶', style);
        canvas.put(right, y, ascii ? ']' : '◀', style);
    }
}
