package games.marble.solver;

/** The memory that one search may still take. Everything that grows with a search is claimed here first. */
final class Allowance {
    private static final long KEPT_FOR_THE_PROGRAM = 12L << 20;
    private static final long LONGEST_ARRAY = 1 << 30;

    private long bytes;

    Allowance(long bytes) {
        this.bytes = bytes;
    }

    /** What searches may take between them. The rest of the heap gives the collector room to work. */
    static long heap() {
        return Math.max(1L << 20, (Runtime.getRuntime().maxMemory() - KEPT_FOR_THE_PROGRAM) / 10 * 7);
    }

    synchronized void claim(long more) {
        if (more > bytes) {
            throw spent();
        }
        bytes -= more;
    }

    synchronized void release(long fewer) {
        bytes += fewer;
    }

    // A heap with enough bytes free may still have no gap long enough for an array, hence the catches below.

    byte[] bytes(long length) {
        try {
            return new byte[claimArray(length, Byte.BYTES)];
        } catch (OutOfMemoryError e) {
            throw spent();
        }
    }

    int[] ints(long length) {
        try {
            return new int[claimArray(length, Integer.BYTES)];
        } catch (OutOfMemoryError e) {
            throw spent();
        }
    }

    long[] longs(long length) {
        try {
            return new long[claimArray(length, Long.BYTES)];
        } catch (OutOfMemoryError e) {
            throw spent();
        }
    }

    private int claimArray(long length, int bytesEach) {
        if (length > LONGEST_ARRAY) {
            throw spent();
        }
        claim(length * bytesEach);
        return (int) length;
    }

    private static Exhausted spent() {
        return new Exhausted(Exhausted.Resource.MEMORY);
    }
}
