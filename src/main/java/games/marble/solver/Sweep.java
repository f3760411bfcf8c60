package games.marble.solver;

import games.marble.solver.Neighbours.Way;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A breadth-first search. Every jump takes one marble, so each level holds all the positions with one score. */
final class Sweep {
    /** Levels grow by a ratio that falls, so the last ratio is a safe guess, except among the first few. */
    private static final double MOST_GROWTH = 6;

    private final Stepper stepper;
    private final List<PositionSet> levels = new ArrayList<>();
    private long positions;

    Sweep(Stepper stepper, long... starts) {
        this.stepper = stepper;
        levels.add(stepper.setOf(starts));
    }

    /** The number of jumps from the start to the frontier. */
    int depth() {
        return levels.size() - 1;
    }

    /** How many positions have been found. */
    long positions() {
        return positions;
    }

    PositionSet frontier() {
        return levels.get(depth());
    }

    /** Adds a level, unless the frontier has no jump. */
    boolean advance() {
        double size = frontier().size();
        double growth =
                depth() == 0 ? MOST_GROWTH : size / levels.get(depth() - 1).size();
        PositionSet next = stepper.step(frontier(), Way.FORWARD, null, (long) (size * Math.min(growth, MOST_GROWTH)));
        if (next.size() == 0) {
            return false;
        }
        levels.add(next);
        positions += next.size();
        return true;
    }

    PositionSet level(int depth) {
        return levels.get(depth);
    }

    /** Level by level from the start, the positions that lead to some chosen ones at a given depth. */
    List<PositionSet> leadingTo(PositionSet chosen, int depth) {
        List<PositionSet> leading = new ArrayList<>();
        leading.add(chosen);
        for (int earlier = depth - 1; earlier >= 0; earlier--) {
            PositionSet later = leading.get(leading.size() - 1);
            PositionSet level = levels.get(earlier);
            leading.add(stepper.step(later, Way.BACK, level, Math.min(level.size(), 2L * later.size())));
        }
        Collections.reverse(leading);
        return leading;
    }
}
