package games.marble.solver;

import games.core.Cell;
import games.marble.model.Board;
import games.marble.model.Jump;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Closes in on the best result of a position from both sides. Ever wider beams find lines, and between them an
 * exhaustive search gets a matching share of the work, in case the best line is worse than the position class allows.
 * Work is shared out by counting, never by the clock, so that every run gives the same answer.
 */
final class Search {
    static final int WIDEST = 1 << 24;

    private static final int NARROWEST = 4;
    private static final int FIRST_WIDTH_WITH_PROOF = 1024;
    private static final int POSITIONS_PER_WIDTH = 200;

    private final Board board;
    private final @Nullable Cell finish;
    private final Meter meter;
    private final long bytes;

    private List<Jump> line = List.of();
    private int floor;
    private boolean settled;
    private @Nullable Exhaustive exhaustive;
    private boolean exhaustiveFits;
    private boolean beamsFit = true;

    /** The floor is a number of marbles that no line can get below. */
    Search(Board board, @Nullable Cell finish, int floor, Meter meter, long bytes) {
        this.board = board;
        this.finish = finish;
        this.floor = floor;
        this.meter = meter;
        this.bytes = bytes;
        exhaustiveFits = Bitboards.fit(board.shape());
        settled = !board.hasJump();
    }

    /** Starts from a line that is already known. */
    void offer(List<Jump> other) {
        if (other.size() > line.size() || (other.size() == line.size() && endsOnFinish(other))) {
            line = other;
        }
    }

    /** Searches until a line leaves no more marbles than the goal, none can, or time or width runs out. */
    Solution run(int goal, int widest) {
        for (int width = NARROWEST; width <= widest && (beamsFit || exhaustiveFits); width *= 4) {
            for (Ranking ranking : rankings(width)) {
                if (isOver(goal)) {
                    return solution();
                }
                runBeam(ranking, width);
            }
            if (width >= FIRST_WIDTH_WITH_PROOF && !isOver(goal)) {
                continueExhaustive((long) POSITIONS_PER_WIDTH * width);
            }
        }
        return solution();
    }

    /** Whether every line is accounted for, so that a finish which has not been reached cannot be. */
    boolean isSettled() {
        return settled;
    }

    private static List<Ranking> rankings(int width) {
        return List.of(new Ranking(4, 16, 0, width), new Ranking(1, 32, 0, width + 1));
    }

    private boolean isOver(int goal) {
        return settled || (!line.isEmpty() && (reaches(Math.max(goal, floor)) || meter.expired()));
    }

    private boolean reaches(int marbles) {
        return board.score() - line.size() <= marbles && endsOnFinish(line);
    }

    private boolean endsOnFinish(List<Jump> jumps) {
        if (finish == null) {
            return true;
        }
        return jumps.size() == board.score() - 1
                && (jumps.isEmpty()
                        ? board.hasMarble(finish)
                        : jumps.get(jumps.size() - 1).to().equals(finish));
    }

    private void runBeam(Ranking ranking, int width) {
        if (!beamsFit) {
            return;
        }
        try {
            Beam beam =
                    new Beam(board, finish, ranking, width, new Allowance(line.isEmpty() ? Long.MAX_VALUE : bytes / 3));
            offer(beam.run(meter));
            settled = beam.wasExhaustive();
            meter.report("best so far leaves " + (board.score() - line.size()));
        } catch (Exhausted e) {
            beamsFit = false;
        }
    }

    private void continueExhaustive(long positions) {
        if (!exhaustiveFits) {
            return;
        }
        try {
            if (exhaustive == null) {
                Bitboards boards = new Bitboards(board.shape(), Symmetries.of(board.shape(), finish));
                Stepper stepper = new Stepper(boards, meter, new Allowance(bytes / 3 * 2));
                exhaustive = new Exhaustive(stepper, board, finish == null ? List.of() : List.of(finish));
            }
            if (exhaustive.search(positions)) {
                offer(exhaustive.line());
                settled = true;
            }
        } catch (Exhausted e) {
            exhaustive = null;
            exhaustiveFits = false;
        }
    }

    private Solution solution() {
        boolean proved = reaches(floor) || (settled && endsOnFinish(line));
        return new Solution(line, board.score() - line.size(), proved, false);
    }
}
