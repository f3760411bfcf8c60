package games.core;

import org.jspecify.annotations.Nullable;

/** A place in a grid. */
public record Cell(int row, int column) {
    public Cell plus(int rows, int columns) {
        return new Cell(row + rows, column + columns);
    }

    // A record's own equals and hashCode cost 80 ms the first time, and cells are compared during start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && row == cell.row && column == cell.column;
    }

    @Override
    public int hashCode() {
        return row * 1021 + column;
    }

    /** The row and column as players type them. */
    @Override
    public String toString() {
        return row + " " + column;
    }
}
