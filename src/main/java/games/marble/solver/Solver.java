package games.marble.solver;

import games.core.Cell;
import games.marble.model.Board;
import org.jspecify.annotations.Nullable;

/** Finds the best way to play a position out. The same position gives the same answer unless time runs out. */
public final class Solver {
    private Solver() {}

    /**
     * Leaves as few marbles as can be, or one marble on a chosen finish. A finish that cannot be reached is refused
     * with the reason. If time runs out first, the answer is the best found, unproved, and may end elsewhere.
     */
    public static Solution solve(Board board, @Nullable Cell finish, Budget budget) {
        return solve(board, finish, budget.start(), Allowance.heap());
    }

    /** As {@link #solve}, and then in as few moves as can be. */
    public static Solution shortest(Board board, @Nullable Cell finish, Budget budget) {
        Meter meter = budget.start();
        Solution first = solve(board, finish, meter, Allowance.heap());
        return new Shortening(board, finish, first, meter, Allowance.heap()).run();
    }

    static Solution solve(Board board, @Nullable Cell finish, Meter meter, long bytes) {
        if (finish != null && Finishes.allowed(board, finish).isEmpty()) {
            throw Finishes.ruledOutByClass(board, finish);
        }
        int floor = PositionClass.of(board).fewestMarbles();
        Search search = new Search(board, finish, floor, meter, bytes);
        Solution solution = search.run(Search.FEWEST, Effort.FULL);
        if (finish != null && search.floor() > 1) {
            throw Finishes.ruledOutBySearch(finish);
        }
        return solution;
    }
}
