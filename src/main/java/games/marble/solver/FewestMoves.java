package games.marble.solver;

import games.marble.model.Board;
import games.marble.model.Jump;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the line with the fewest moves among all the best lines.
 *
 * <p>Working back from the end, each position gets the fewest moves it needs and its leaders: the marbles that can
 * begin so short a line. A jump that lands as a leader costs no move of its own, since the marble just carries on.
 */
final class FewestMoves {
    private static final int NEVER = Integer.MAX_VALUE;

    private final Bitboards boards;
    private final List<PositionSet> levels;
    private final int[][] moves;
    private final long[][] leaders;

    /** Takes the levels of an {@link Exhaustive} search. */
    FewestMoves(Stepper stepper, List<PositionSet> levels) {
        this.levels = levels;
        boards = stepper.boards();
        moves = new int[levels.size()][];
        leaders = new long[levels.size()][];
        for (int depth = levels.size() - 1; depth >= 0; depth--) {
            stepper.meter().report("comparing solutions");
            int slots = levels.get(depth).slots();
            moves[depth] = stepper.allowance().ints(slots);
            leaders[depth] = stepper.allowance().longs(slots);
            if (depth < levels.size() - 1) {
                int rated = depth;
                Workers.run(slots, stepper.meter(), (from, to) -> rate(rated, from, to));
            }
        }
    }

    List<Jump> line(Board board) {
        List<Jump> line = new ArrayList<>();
        long position = boards.position(board);
        for (int depth = 0; depth < levels.size() - 1; depth++) {
            int best = -1;
            int fewest = NEVER;
            for (int jump = boards.nextJump(position, 0); jump >= 0; jump = boards.nextJump(position, jump + 1)) {
                int needed = movesStartingWith(jump, position, depth);
                boolean chained = depth > 0
                        && line.get(depth - 1)
                                .to()
                                .equals(boards.jumps().get(jump).from());
                if (needed != NEVER && needed - (chained ? 1 : 0) < fewest) {
                    fewest = needed - (chained ? 1 : 0);
                    best = jump;
                }
            }
            line.add(boards.jumps().get(best));
            position ^= boards.change(best, 0);
        }
        return line;
    }

    private boolean rate(int depth, int from, int to) {
        for (int slot = from; slot < to; slot++) {
            long position = levels.get(depth).at(slot);
            int fewest = NEVER;
            long movers = 0;
            for (int jump = boards.nextJump(position, 0); jump >= 0; jump = boards.nextJump(position, jump + 1)) {
                int needed = movesStartingWith(jump, position, depth);
                if (needed <= fewest) {
                    movers = (needed < fewest ? 0 : movers)
                            | boards.bit(boards.jumps().get(jump).from());
                    fewest = needed;
                }
            }
            moves[depth][slot] = fewest;
            leaders[depth][slot] = movers;
        }
        return true;
    }

    private int movesStartingWith(int jump, long position, int depth) {
        long child = position ^ boards.change(jump, 0);
        long canonical = boards.canonical(child);
        int slot = levels.get(depth + 1).slotOf(canonical);
        if (slot < 0) {
            return NEVER;
        }
        int symmetry = 0;
        while (boards.image(child, symmetry) != canonical) {
            symmetry++;
        }
        long landing = boards.change(jump, symmetry) & canonical;
        return moves[depth + 1][slot] + ((leaders[depth + 1][slot] & landing) == 0 ? 1 : 0);
    }
}
