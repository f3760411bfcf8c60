package games.marble.solver;

import games.marble.model.Board;
import java.util.Arrays;
import java.util.Optional;

/** How forgiving a position is. */
public final class Odds {
    private Odds() {}

    /**
     * The exact chance of leaving one marble when each jump is picked at random from the legal ones. This searches
     * every position with no limit of time or memory: it is for puzzles, on boards of at most 63 holes.
     */
    public static double ofRandomWin(Board board) {
        if (!Layout.fits(board.shape())) {
            throw new IllegalArgumentException(
                    "Too many holes: " + board.shape().cells().size());
        }
        if (!PositionClass.of(board).allowsOne() || !board.hasJump()) {
            return board.score() == 1 ? 1 : 0;
        }
        Bitboards boards = new Bitboards(board.shape(), Symmetries.keeping(board, null));
        Stepper stepper = new Stepper(boards, Meter.endless(), new Allowance(Long.MAX_VALUE));
        Optional<Routes> routes = new Exhaustive(stepper, board, 1, null).routes();
        return routes.isPresent() ? along(routes.get()) : 0;
    }

    private static double along(Routes routes) {
        Level later = routes.level(routes.jumps());
        double[] chances = new double[later.length()];
        Arrays.fill(chances, 1, chances.length, 1);
        for (int depth = routes.jumps() - 1; depth >= 0; depth--) {
            Level level = routes.level(depth);
            chances = averages(level, later, chances);
            later = level;
        }
        return chances[1];
    }

    private static double[] averages(Level level, Level later, double[] laterChances) {
        double[] chances = new double[level.length()];
        level.link(Way.FORWARD, later, (number, position, links, count) -> {
            for (int i = 0; i < count; i++) {
                chances[number] += laterChances[links[i]] / count;
            }
        });
        return chances;
    }
}
