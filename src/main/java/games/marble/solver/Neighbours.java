package games.marble.solver;

/** Collects the canonical positions that are one jump away from others. Each thread needs its own. */
final class Neighbours {
    enum Way {
        FORWARD,
        BACK,
        /** Forward, and then complemented: into the terms of a sweep that comes from the other end of the game. */
        ACROSS
    }

    private final Bitboards boards;
    private final Way way;
    private final long[] images;
    private final long[] positions;
    private final int batch;
    private int size;

    /** It counts as full once it holds a batch of this size. */
    Neighbours(Bitboards boards, Way way, int batch) {
        this.boards = boards;
        this.way = way;
        this.batch = batch;
        images = new long[boards.order()];
        positions = new long[batch + boards.jumps().size()];
    }

    /** Adds one neighbour for each jump, even where two jumps give the same one. */
    void collect(long position) {
        long mover = way == Way.BACK ? boards.complement(position) : position;
        long seen = way == Way.ACROSS ? boards.complement(position) : position;
        // The image of a neighbour is the image of the position with three bits flipped, so this is paid only once.
        for (int symmetry = 0; symmetry < images.length; symmetry++) {
            images[symmetry] = boards.image(seen, symmetry);
        }
        for (int group = 0; group < boards.groups(); group++) {
            for (long legal = boards.legal(mover, group); legal != 0; legal &= legal - 1) {
                positions[size++] = canonicalAfter(64 * group + Long.numberOfTrailingZeros(legal));
            }
        }
    }

    private long canonicalAfter(int jump) {
        long least = Long.MAX_VALUE;
        for (int symmetry = 0; symmetry < images.length; symmetry++) {
            least = Math.min(least, images[symmetry] ^ boards.change(jump, symmetry));
        }
        return least;
    }

    int size() {
        return size;
    }

    boolean isFull() {
        return size >= batch;
    }

    long get(int index) {
        return positions[index];
    }

    void clear() {
        size = 0;
    }

    void keepOnly(PositionSet wanted) {
        wanted.prefetch(this);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (wanted.slotOf(positions[i]) >= 0) {
                positions[kept++] = positions[i];
            }
        }
        size = kept;
    }
}
