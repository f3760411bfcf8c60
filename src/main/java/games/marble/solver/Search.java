package games.marble.solver;

import games.core.Cell;
import games.marble.model.Board;
import games.marble.model.Jump;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Closes in on the best result of a position from both sides. Ever wider beams find lines, and between them an
 * exhaustive search gets a share of the work, to raise the floor where the position class promises too much.
 * Work is shared out by counting, never by the clock, so that every run gives the same answer.
 */
final class Search {
    /** The goal of leaving as few marbles as can be. */
    static final int FEWEST = 0;

    private static final int NARROWEST = 8;
    private static final int FIRST_WIDTH_WITH_PROOF = 128;
    private static final int POSITIONS_PER_WIDTH = 400;

    private final Board board;
    private final @Nullable Cell finish;
    private final Meter meter;
    private final long bytes;

    private List<Jump> line = List.of();
    private int floor;
    private boolean beamsFit = true;
    private boolean proofsFit;

    /** Asks whether so few marbles as the aim can be left. */
    private @Nullable Exhaustive proof;

    private int aim;

    /** The floor is a number of marbles that no line is known to get below. */
    Search(Board board, @Nullable Cell finish, int floor, Meter meter, long bytes) {
        this.board = board;
        this.finish = finish;
        this.floor = floor;
        this.meter = meter;
        this.bytes = bytes;
        proofsFit = Layout.fits(board.shape());
    }

    /** Takes a line if it is better than the one in hand. */
    void offer(List<Jump> other) {
        if (other.size() > line.size() || (finish != null && endsAsWanted(other))) {
            line = other;
        }
    }

    /** Searches until a line leaves no more marbles than the goal, none can, or time or effort runs out. */
    Solution run(int goal, Effort effort) {
        for (int width = NARROWEST; width <= effort.widest() && (beamsFit || proofsFit) && !isOver(goal); width *= 4) {
            for (Ranking ranking : Ranking.forFewestMarbles(board.shape(), width)) {
                if (beamsFit && !isOver(goal)) {
                    runBeam(ranking, width);
                }
            }
            boolean answered = width >= FIRST_WIDTH_WITH_PROOF;
            while (answered && proofsFit && !isOver(goal)) {
                answered = continueProof(goal, Math.min(effort.positions(), (long) POSITIONS_PER_WIDTH * width));
            }
        }
        return new Solution(line, left(), left() == floor && endsAsWanted(line), false);
    }

    /** No line leaves fewer marbles than this. With a finish, more than 1 means that it cannot be reached. */
    int floor() {
        return floor;
    }

    private int left() {
        return board.score() - line.size();
    }

    private boolean isOver(int goal) {
        boolean reached = left() <= Math.max(goal, floor) && endsAsWanted(line);
        boolean ruledOut = finish == null ? goal != FEWEST && floor > goal : floor > 1;
        if (line.isEmpty()) {
            // Whatever the clock says, it takes one beam to play a position out or to find that it has no jump.
            return (reached || ruledOut) && !board.hasJump();
        }
        return reached || ruledOut || meter.expired();
    }

    private boolean endsAsWanted(List<Jump> jumps) {
        if (finish == null) {
            return true;
        }
        return jumps.size() == board.score() - 1
                && (jumps.isEmpty()
                        ? board.hasMarble(finish)
                        : jumps.get(jumps.size() - 1).to().equals(finish));
    }

    private void runBeam(Ranking ranking, int width) {
        // The first beam is tiny, and has to give some line however little memory there is.
        Allowance allowance = new Allowance(line.isEmpty() ? Long.MAX_VALUE : bytes / 4);
        try {
            Beam beam = new Beam(board, finish, ranking, width, allowance);
            offer(beam.run(meter));
            if (beam.wasExhaustive()) {
                floor = endsAsWanted(line) ? left() : Math.max(2, left());
            }
            meter.report("the best line so far leaves " + left());
        } catch (Exhausted e) {
            beamsFit = false;
        }
    }

    /** Returns whether the exhaustive search came to an answer. */
    private boolean continueProof(int goal, long positions) {
        int wanted = finish != null ? 1 : goal == FEWEST ? left() - 1 : goal;
        try {
            if (proof == null || aim != wanted) {
                Bitboards boards = new Bitboards(board.shape(), Symmetries.keepingClass(board, finish));
                aim = wanted;
                proof = new Exhaustive(new Stepper(boards, meter, new Allowance(bytes / 4 * 3)), board, aim, finish);
            }
            if (!proof.sweep(positions)) {
                return false;
            }
            Optional<Routes> routes = proof.routes();
            if (routes.isPresent()) {
                offer(playedOut(routes.get().firstLine(board)));
            } else {
                floor = aim + 1;
            }
        } catch (Exhausted e) {
            proofsFit = false;
        }
        proof = null;
        return true;
    }

    private List<Jump> playedOut(List<Jump> opening) {
        Board position = board;
        for (Jump jump : opening) {
            position = position.after(jump);
        }
        List<Jump> whole = new ArrayList<>(opening);
        while (position.hasJump()) {
            whole.add(position.jumps().get(0));
            position = position.after(whole.get(whole.size() - 1));
        }
        return whole;
    }
}
