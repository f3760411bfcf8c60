package games.marble.model;

import games.core.Cell;
import java.util.List;

/** How holes are arranged, which decides the directions a marble can jump in. */
public enum Lattice {
    SQUARE,
    /** Each row is drawn half a hole to the left of the one above, so (+1, +1) is down and to the right. */
    TRIANGULAR;

    private static final List<Cell> SQUARE_STEPS =
            List.of(new Cell(-1, 0), new Cell(0, -1), new Cell(0, 1), new Cell(1, 0));
    private static final List<Cell> TRIANGULAR_STEPS =
            List.of(new Cell(-1, -1), new Cell(-1, 0), new Cell(0, -1), new Cell(0, 1), new Cell(1, 0), new Cell(1, 1));

    /** The offsets from a hole to its neighbours. */
    public List<Cell> steps() {
        return this == SQUARE ? SQUARE_STEPS : TRIANGULAR_STEPS;
    }

    /** How far right a cell is drawn, in half holes from an arbitrary origin. */
    public int across(Cell cell) {
        return 2 * cell.column() - (this == TRIANGULAR ? cell.row() : 0);
    }
}
