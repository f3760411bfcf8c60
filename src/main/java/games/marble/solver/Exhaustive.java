package games.marble.solver;

import games.core.Cell;
import games.marble.model.Board;
import games.marble.model.Jump;
import games.marble.solver.Neighbours.Way;
import java.util.ArrayList;
import java.util.List;

/** A search of every position that a small board can come to. It can be run a stretch at a time. */
final class Exhaustive {
    private final Stepper stepper;
    private final long start;
    private final int jumpsToWin;
    private final Sweep forward;

    /** Play taken back from the finishes, which is ordinary play on their complements. */
    private final Sweep backward;

    private final boolean toFinish;
    private List<PositionSet> levels = List.of();

    /**
     * Prepares a search from a position that has a jump.
     *
     * @param finishes where a last marble has to stand; if empty, the aim is to leave as few marbles as can be
     */
    Exhaustive(Stepper stepper, Board board, List<Cell> finishes) {
        this.stepper = stepper;
        Bitboards boards = stepper.boards();
        start = boards.position(board);
        jumpsToWin = board.score() - 1;
        toFinish = !finishes.isEmpty();
        long[] ends = new long[finishes.size()];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = boards.complement(boards.bit(finishes.get(i)));
        }
        forward = new Sweep(stepper, start);
        // A game that ends in the hole it began with is the same backwards, so one sweep serves for both ends.
        boolean reversible = ends.length == 1 && ends[0] == start;
        backward = reversible ? forward : new Sweep(stepper, ends);
    }

    /** Jump by jump, every position on a best line. Empty if no line reaches a finish. */
    static List<PositionSet> levels(Stepper stepper, Board board, List<Cell> finishes) {
        Exhaustive search = new Exhaustive(stepper, board, finishes);
        search.search(Long.MAX_VALUE);
        return search.levels;
    }

    /** Searches until it is done, and returns true, or until it has seen more than so many positions. */
    boolean search(long mostPositions) {
        while (positions() <= mostPositions) {
            stepper.meter().report("searched " + positions() + " positions");
            if (toFinish && forward.depth() + backward.depth() >= jumpsToWin - 1) {
                levels = meet();
                return true;
            }
            boolean back =
                    toFinish && backward.frontier().size() < forward.frontier().size();
            if (!(back ? backward : forward).advance()) {
                levels = toFinish ? List.of() : forward.leadingTo(forward.frontier(), forward.depth());
                return true;
            }
        }
        return false;
    }

    private long positions() {
        return forward.positions() + (backward == forward ? 0 : backward.positions());
    }

    /** Joins the two sweeps across the one jump between them, and prunes each to what leads to the join. */
    private List<PositionSet> meet() {
        int farDepth = jumpsToWin - 1 - forward.depth();
        PositionSet near = forward.frontier();
        PositionSet far = stepper.step(near, Way.ACROSS, backward.level(farDepth), near.size() / 4);
        if (far.size() == 0) {
            return List.of();
        }
        boolean alike = backward == forward && farDepth == forward.depth();
        List<PositionSet> first =
                forward.leadingTo(alike ? far : stepper.step(far, Way.ACROSS, near, 2L * far.size()), forward.depth());
        List<PositionSet> second = backward == forward ? first : backward.leadingTo(far, farDepth);
        List<PositionSet> all = new ArrayList<>(first);
        for (int depth = farDepth; depth >= 0; depth--) {
            all.add(stepper.complements(second.get(depth)));
        }
        return all;
    }

    /** Once done: the first of the best lines, in the order of the jumps. Empty if none reaches a finish. */
    List<Jump> line() {
        Bitboards boards = stepper.boards();
        List<Jump> line = new ArrayList<>();
        long position = start;
        for (int depth = 1; depth < levels.size(); depth++) {
            int jump = boards.nextJump(position, 0);
            while (levels.get(depth).slotOf(boards.canonical(position ^ boards.change(jump, 0))) < 0) {
                jump = boards.nextJump(position, jump + 1);
            }
            line.add(boards.jumps().get(jump));
            position ^= boards.change(jump, 0);
        }
        return line;
    }
}
