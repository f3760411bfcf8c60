package games.marble.solver;

/** Finds the canonical positions that are one jump from another. Each thread needs its own. */
final class Neighbours {
    private final Bitboards boards;

    // The way is held as masks, so that one compiled loop serves all three.
    private final long flipToJump;
    private final long flipResult;

    private final int[] jumps;
    private final long[] positions;

    Neighbours(Bitboards boards, Way way) {
        this.boards = boards;
        flipToJump = way == Way.BACK ? boards.complement(0) : 0;
        flipResult = way == Way.ACROSS ? boards.complement(0) : 0;
        jumps = new int[boards.mostJumps()];
        positions = new long[jumps.length];
    }

    /** Finds one neighbour for each jump, even where two jumps give the same one, and says how many. */
    int find(long position) {
        int count = boards.legalJumps(position ^ flipToJump, jumps);
        boards.canonicalAfter(position ^ flipResult, jumps, count, positions);
        return count;
    }

    long[] positions() {
        return positions;
    }
}
