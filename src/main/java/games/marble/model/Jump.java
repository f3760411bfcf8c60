package games.marble.model;

import games.core.Cell;

/** A marble's leap over its neighbour into a hole. */
public record Jump(Cell from, Cell to) {
    public Cell over() {
        return new Cell((from.row() + to.row()) / 2, (from.column() + to.column()) / 2);
    }

    /** The four numbers that a player types. */
    @Override
    public String toString() {
        return from + " " + to;
    }
}
