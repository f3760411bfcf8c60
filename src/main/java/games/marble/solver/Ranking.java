package games.marble.solver;

import games.core.Cell;
import games.core.Rng;
import games.marble.model.Board;
import games.marble.model.Lattice;
import games.marble.model.Shape;
import org.jspecify.annotations.Nullable;

/**
 * A guess at how hard a position is to clear: marbles far from the middle cost, and marbles that touch earn.
 *
 * @param pull what a marble costs for each square of its distance from the middle
 * @param contact what each pair of touching marbles earns
 * @param move what each move costs, or 0 if the number of moves does not matter
 * @param seed varies the cost of each hole a little, so that no two searches break their ties alike
 */
record Ranking(double pull, int contact, int move, long seed) {
    private static final int JITTER = 4;

    /** The cost of a marble on each bit of a grid. The middle is the finish, or else the marbles' centre. */
    int[] costs(Grid grid, Board board, @Nullable Cell finish) {
        Shape shape = board.shape();
        double row = 0;
        double across = 0;
        int count = 0;
        for (Cell cell : shape.cells()) {
            if (finish == null ? board.hasMarble(cell) : cell.equals(finish)) {
                row += cell.row();
                across += shape.across(cell);
                count++;
            }
        }
        double rowHeightSquared = shape.lattice() == Lattice.SQUARE ? 1 : 0.75;
        Rng rng = new Rng(seed);
        int[] costs = new int[64 * grid.words()];
        for (Cell cell : shape.cells()) {
            double down = cell.row() - row / count;
            double right = (shape.across(cell) - across / count) / 2;
            costs[grid.bit(cell)] = (int) (pull * (rowHeightSquared * down * down + right * right)) + rng.below(JITTER);
        }
        return costs;
    }
}
