package games.marble.solver;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * A set of bitboards of fixed capacity, which many threads can fill at once: a hash table with linear probing. A
 * position stays in its slot, so facts about positions can be kept in plain arrays beside the set.
 */
final class PositionSet {
    /** What an unused slot holds. No search meets the empty board. */
    static final long NONE = 0;

    private static final double MOST_LOAD = 0.8;

    private final AtomicLongArray slots;
    private final int limit;
    private final AtomicInteger size = new AtomicInteger();

    /** Written only so that the compiler cannot drop the reads in {@link #prefetch}. */
    @SuppressWarnings("UnusedVariable")
    private long prefetched;

    PositionSet(long capacity, Allowance allowance) {
        slots = allowance.atomicLongs((long) (capacity / MOST_LOAD) + 1);
        limit = (int) capacity;
    }

    int size() {
        return size.get();
    }

    int slots() {
        return slots.length();
    }

    long bytes() {
        return (long) Long.BYTES * slots();
    }

    long at(int slot) {
        return slots.getPlain(slot);
    }

    /** Where a position is kept, or -1. */
    int slotOf(long position) {
        for (int slot = home(position); ; slot = after(slot)) {
            long found = at(slot);
            if (found == position) {
                return slot;
            } else if (found == NONE) {
                return -1;
            }
        }
    }

    /** For a set that is known to have room. */
    void add(long position) {
        size.addAndGet(insert(position));
    }

    /** Adds a whole batch, or none of it if there might not be room. */
    boolean addAll(Neighbours batch) {
        boolean fits = size.addAndGet(batch.size()) <= limit;
        int added = 0;
        if (fits) {
            prefetch(batch);
            for (int i = 0; i < batch.size(); i++) {
                added += insert(batch.get(i));
            }
        }
        size.addAndGet(added - batch.size());
        return fits;
    }

    /** Reads a batch's slots in a loop with no branch to mispredict, so that the cache misses overlap. */
    void prefetch(Neighbours batch) {
        long sum = 0;
        for (int i = 0; i < batch.size(); i++) {
            sum += at(home(batch.get(i)));
        }
        prefetched = sum;
    }

    /** The number of positions that this added: 0 or 1. */
    private int insert(long position) {
        for (int slot = home(position); ; slot = after(slot)) {
            long found = at(slot);
            if (found == NONE) {
                found = slots.compareAndExchange(slot, NONE, position);
                if (found == NONE) {
                    return 1;
                }
            }
            if (found == position) {
                return 0;
            }
        }
    }

    private int home(long position) {
        long hash = ((position ^ position >>> 29) * 0x9E3779B97F4A7C15L) >>> 32;
        return (int) ((hash * slots()) >>> 32);
    }

    private int after(int slot) {
        return slot + 1 == slots() ? 0 : slot + 1;
    }
}
