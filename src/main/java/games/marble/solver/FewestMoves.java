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
    private final Level[] levels;
    private final int[][] moves;
    private final long[][] leaders;

    FewestMoves(Routes routes) {
        Stepper stepper = routes.stepper();
        boards = stepper.boards();
        levels = new Level[routes.jumps() + 1];
        moves = new int[levels.length][];
        leaders = new long[levels.length][];
        for (int depth = routes.jumps(); depth >= 0; depth--) {
            stepper.meter().report("comparing the solutions");
            levels[depth] = routes.level(depth);
            moves[depth] = stepper.allowance().ints(levels[depth].length());
            leaders[depth] = stepper.allowance().longs(levels[depth].length());
            if (depth < routes.jumps()) {
                rate(depth);
            }
        }
    }

    List<Jump> line(Board board) {
        List<Jump> line = new ArrayList<>();
        int[] legal = new int[boards.mostJumps()];
        long position = boards.layout().position(board);
        long landed = 0;
        for (int depth = 1; depth < levels.length; depth++) {
            int best = -1;
            int fewest = NEVER;
            int count = boards.legalJumps(position, legal);
            for (int i = 0; i < count; i++) {
                long child = position ^ boards.change(legal[i], 0);
                int link = levels[depth].numberOf(boards.canonical(child));
                int saved = mover(legal[i]) == landed ? 1 : 0;
                int needed = link == Level.ABSENT ? NEVER : movesStartingWith(legal[i], position, depth, link) - saved;
                if (needed < fewest) {
                    fewest = needed;
                    best = legal[i];
                }
            }
            line.add(boards.layout().jumps().get(best));
            position ^= boards.change(best, 0);
            landed = position & boards.change(best, 0);
        }
        return line;
    }

    private void rate(int depth) {
        levels[depth].link(Way.FORWARD, levels[depth + 1], (number, position, jumps, links, count) -> {
            int fewest = NEVER;
            long movers = 0;
            for (int i = 0; i < count; i++) {
                // A result that needs more moves than the best line so far cannot be part of a better one.
                if (links[i] != Level.ABSENT && moves[depth + 1][links[i]] <= fewest) {
                    int needed = movesStartingWith(jumps[i], position, depth + 1, links[i]);
                    movers = needed < fewest ? 0 : movers;
                    fewest = Math.min(fewest, needed);
                    movers |= needed == fewest ? mover(jumps[i]) : 0;
                }
            }
            moves[depth][number] = fewest;
            leaders[depth][number] = movers;
        });
    }

    /** The jump's result is given by its depth and number. Its leaders are those of its canonical image. */
    private int movesStartingWith(int jump, long position, int depth, int number) {
        long child = position ^ boards.change(jump, 0);
        int symmetry = boards.toCanonical(child);
        long landing = boards.change(jump, symmetry) & boards.image(child, symmetry);
        return moves[depth][number] + ((leaders[depth][number] & landing) == 0 ? 1 : 0);
    }

    private long mover(int jump) {
        return boards.layout().bit(boards.layout().jumps().get(jump).from());
    }
}
