package games.marble.solver;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A budget that is being spent. Any thread may ask it whether to stop. */
final class Meter {
    private static final long NANOS_BETWEEN_REPORTS = 300_000_000;

    private final @Nullable Thread caller;
    private final @Nullable Consumer<String> progress;
    private final long deadline;
    private long lastReport = System.nanoTime();

    Meter(long nanos, @Nullable Thread caller, @Nullable Consumer<String> progress) {
        this.caller = caller;
        this.progress = progress;
        deadline = lastReport + nanos;
    }

    /** For small work whose result must not depend on the clock. */
    static Meter endless() {
        return new Meter(Long.MAX_VALUE / 2, null, null);
    }

    /** A meter that runs out after half of the time that is left on this one. */
    Meter half() {
        return new Meter((deadline - System.nanoTime()) / 2, caller, progress);
    }

    boolean expired() {
        return System.nanoTime() - deadline >= 0 || (caller != null && caller.isInterrupted());
    }

    void check() {
        if (expired()) {
            throw new Exhausted(Exhausted.Resource.TIME);
        }
    }

    /** Passes a phrase on, unless the last one was only just given. */
    void report(String phrase) {
        long now = System.nanoTime();
        if (progress != null && now - lastReport >= NANOS_BETWEEN_REPORTS) {
            lastReport = now;
            progress.accept(phrase);
        }
    }
}
