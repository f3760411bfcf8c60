package games.marble.solver;

import games.marble.solver.Neighbours.Way;
import org.jspecify.annotations.Nullable;

/** Takes whole sets of positions one jump on, or back, on every core and within a search's time and memory. */
record Stepper(Bitboards boards, Meter meter, Allowance allowance) {
    private static final int BATCH = 256;

    /** The canonical forms of some positions. */
    PositionSet setOf(long... positions) {
        PositionSet set = new PositionSet(positions.length, allowance);
        for (long position : positions) {
            set.add(boards.canonical(position));
        }
        return set;
    }

    /**
     * The neighbours of a set of positions.
     *
     * @param within if given, the only neighbours wanted
     * @param expected a guess at how many there are; if it is too low, the step is taken again with more room
     */
    PositionSet step(PositionSet from, Way way, @Nullable PositionSet within, long expected) {
        for (long room = expected + 2L * BATCH * Workers.CORES; ; room *= 2) {
            PositionSet into = new PositionSet(room, allowance);
            if (Workers.run(from.slots(), meter, new Step(boards, from, way, within, into))) {
                return into;
            }
            allowance.release(into.bytes());
        }
    }

    PositionSet complements(PositionSet positions) {
        PositionSet complements = new PositionSet(2L * positions.size(), allowance);
        for (int slot = 0; slot < positions.slots(); slot++) {
            if (positions.at(slot) != PositionSet.NONE) {
                complements.add(boards.canonical(boards.complement(positions.at(slot))));
            }
        }
        return complements;
    }

    private record Step(
            Bitboards boards,
            PositionSet from,
            Way way,
            @Nullable PositionSet within,
            PositionSet into) implements Workers.Task {
        @Override
        public boolean run(int first, int end) {
            Neighbours batch = new Neighbours(boards, way, BATCH);
            for (int slot = first; slot < end; slot++) {
                if (from.at(slot) != PositionSet.NONE) {
                    batch.collect(from.at(slot));
                    if (batch.isFull() && !store(batch)) {
                        return false;
                    }
                }
            }
            return store(batch);
        }

        private boolean store(Neighbours batch) {
            if (within != null) {
                batch.keepOnly(within);
            }
            boolean stored = into.addAll(batch);
            batch.clear();
            return stored;
        }
    }
}
