package games.marble.solver;

import games.core.Cell;
import games.marble.model.Board;
import games.marble.solver.Neighbours.Way;
import java.util.Arrays;
import java.util.List;

/** How forgiving a position is. */
public final class Odds {
    private Odds() {}

    /**
     * The exact chance of leaving one marble when each jump is picked at random from the legal ones. This searches
     * every position with no limit of time or memory: it is for puzzles, on boards of at most 64 holes.
     */
    public static double ofRandomWin(Board board) {
        if (!Bitboards.fit(board.shape())) {
            throw new IllegalArgumentException(
                    "Too many holes: " + board.shape().cells().size());
        }
        List<Cell> finishes = PositionClass.of(board).finishes();
        if (finishes.isEmpty() || !board.hasJump()) {
            return board.score() == 1 ? 1 : 0;
        }
        Bitboards boards = new Bitboards(board.shape(), Symmetries.keeping(board, null));
        Stepper stepper = new Stepper(boards, Meter.endless(), new Allowance(Long.MAX_VALUE));
        List<PositionSet> levels = Exhaustive.levels(stepper, board, finishes);
        if (levels.isEmpty()) {
            return 0;
        }
        double[] chances = new double[levels.get(levels.size() - 1).slots()];
        Arrays.fill(chances, 1);
        for (int depth = levels.size() - 2; depth >= 0; depth--) {
            chances = chances(boards, levels.get(depth), levels.get(depth + 1), chances);
        }
        return chances[levels.get(0).slotOf(boards.position(board))];
    }

    private static double[] chances(Bitboards boards, PositionSet level, PositionSet later, double[] laterChances) {
        double[] chances = new double[level.slots()];
        Neighbours children = new Neighbours(boards, Way.FORWARD, 0);
        for (int slot = 0; slot < level.slots(); slot++) {
            children.clear();
            if (level.at(slot) != PositionSet.NONE) {
                children.collect(level.at(slot));
            }
            for (int i = 0; i < children.size(); i++) {
                int childSlot = later.slotOf(children.get(i));
                chances[slot] += childSlot < 0 ? 0 : laterChances[childSlot] / children.size();
            }
        }
        return chances;
    }
}
