package games.marble.solver;

import games.core.Cell;
import games.core.RefusalException;
import games.marble.model.Board;
import games.marble.solver.Neighbours.Way;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts the ways to leave one marble, exactly. */
public final class Counter {
    private Counter() {}

    /** Refuses a finish that is off the board, and work that is too big for the heap or the budget. */
    public static Count count(Board board, @Nullable Cell finish, Budget budget) {
        return count(board, finish, budget.start(), Allowance.heap());
    }

    static Count count(Board board, @Nullable Cell finish, Meter meter, long bytes) {
        List<Cell> finishes = Finishes.allowed(board, finish);
        if (finishes.isEmpty()) {
            return Count.NONE;
        } else if (!board.hasJump()) {
            return board.score() == 1 && (finish == null || board.hasMarble(finish))
                    ? new Count(1, BigInteger.ONE)
                    : Count.NONE;
        }
        List<int[]> symmetries = Symmetries.keeping(board, finish);
        Allowance allowance = new Allowance(bytes);
        try {
            return Bitboards.fit(board.shape())
                    ? count(new Stepper(new Bitboards(board.shape(), symmetries), meter, allowance), board, finishes)
                    : new SparseCounter(board.shape(), symmetries, meter, allowance).count(board, finishes);
        } catch (Exhausted e) {
            throw refusal(e.resource());
        }
    }

    private static Count count(Stepper stepper, Board board, List<Cell> finishes) {
        List<PositionSet> levels = Exhaustive.levels(stepper, board, finishes);
        if (levels.isEmpty()) {
            return Count.NONE;
        }
        PositionSet later = levels.get(levels.size() - 1);
        Tally laterWays = new Tally(later.slots(), 1, stepper.allowance());
        for (int slot = 0; slot < later.slots(); slot++) {
            laterWays.setToOne(slot);
        }
        long positions = later.size();
        for (int depth = levels.size() - 2; depth >= 0; depth--) {
            stepper.meter().report("adding up solutions");
            PositionSet level = levels.get(depth);
            Tally ways = new Tally(level.slots(), laterWays.widthOfSums(), stepper.allowance());
            Workers.run(level.slots(), stepper.meter(), new Sum(stepper.boards(), level, ways, later, laterWays));
            stepper.allowance().release(laterWays.bytes());
            positions += level.size();
            later = level;
            laterWays = ways;
        }
        return new Count(positions, laterWays.get(later.slotOf(stepper.boards().position(board))));
    }

    private static RefusalException refusal(Exhausted.Resource lacking) {
        if (lacking == Exhausted.Resource.TIME) {
            return new RefusalException("There are too many positions to count in the time allowed. "
                    + "Allow more seconds with --time, or start from fewer marbles.");
        }
        return new RefusalException("There are too many positions to count in "
                + (Runtime.getRuntime().maxMemory() >> 20)
                + " MB of memory. Give Java more with -Xmx, before -jar, or start from fewer marbles.");
    }

    /** The ways to win from a position are the sum of the ways from the positions that its jumps lead to. */
    private record Sum(Bitboards boards, PositionSet level, Tally ways, PositionSet later, Tally laterWays)
            implements Workers.Task {
        @Override
        public boolean run(int from, int to) {
            Neighbours children = new Neighbours(boards, Way.FORWARD, 0);
            for (int slot = from; slot < to; slot++) {
                if (level.at(slot) != PositionSet.NONE) {
                    sum(slot, children);
                }
            }
            return true;
        }

        private void sum(int slot, Neighbours children) {
            children.clear();
            children.collect(level.at(slot));
            for (int i = 0; i < children.size(); i++) {
                int childSlot = later.slotOf(children.get(i));
                if (childSlot >= 0) {
                    ways.add(slot, laterWays, childSlot);
                }
            }
        }
    }
}
