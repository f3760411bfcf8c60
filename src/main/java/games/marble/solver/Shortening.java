package games.marble.solver;

import games.core.Cell;
import games.marble.model.Board;
import games.marble.model.Jump;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for as good a result as a given solution's, in fewer moves. */
final class Shortening {
    private static final int NARROWEST = 16;
    private static final int WIDTH_BEFORE_PROOF = 1024;

    /** A bound that watches more holes than this takes longer to work out than it saves. */
    private static final int HOLES_WATCHED = 20;

    private final Board board;
    private final @Nullable Cell finish;
    private final Meter meter;
    private final long bytes;
    private Solution best;

    Shortening(Board board, @Nullable Cell finish, Solution first, Meter meter, long bytes) {
        this.board = board;
        this.finish = finish;
        this.meter = meter;
        this.bytes = bytes;
        best = new Solution(first.jumps(), first.marblesLeft(), first.proved(), first.proved() && first.moves() <= 1);
    }

    Solution run() {
        try {
            for (int width = NARROWEST; width <= Effort.FULL.widest() && best.proved() && !isOver(); width *= 2) {
                for (Ranking ranking : Ranking.forFewestMoves(width)) {
                    if (!isOver()) {
                        runBeam(ranking, width);
                    }
                }
                if (width == WIDTH_BEFORE_PROOF && Layout.fits(board.shape()) && !isOver()) {
                    searchEveryShorterLine();
                }
            }
        } catch (Exhausted e) {
            // No wider beam fits in memory.
        }
        return best;
    }

    private boolean isOver() {
        return best.provedShortest() || meter.expired();
    }

    private void runBeam(Ranking ranking, int width) {
        Beam beam = new Beam(board, finish, ranking, width, new Allowance(bytes));
        List<Jump> line = beam.run(meter);
        offer(line, beam.wasExhaustive());
        meter.report("best so far takes " + best.moves() + " moves");
    }

    private void searchEveryShorterLine() {
        Bitboards boards = new Bitboards(board.shape(), Symmetries.keepingClass(board, finish));
        // Where the board may turn out too big for this, half of the time is kept for wider beams.
        Meter share = Effort.canExhaust(board.shape()) ? meter : meter.half();
        Stepper stepper = new Stepper(boards, share, new Allowance(bytes));
        try {
            FewestMoves search = new FewestMoves(stepper, board, best.marblesLeft(), finish, HOLES_WATCHED);
            offer(search.within(best.moves() - 1).orElse(best.jumps()), true);
        } catch (Exhausted e) {
            meter.report("too many lines to try them all");
        }
    }

    private void offer(List<Jump> line, boolean shortest) {
        Solution other = new Solution(line, best.marblesLeft(), true, shortest);
        boolean asGood = line.size() == best.jumps().size()
                && (finish == null || line.get(line.size() - 1).to().equals(finish));
        if (asGood && (shortest || other.moves() < best.moves())) {
            best = other;
        }
    }
}
