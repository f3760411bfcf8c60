package games.marble.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Shares a range of numbers out among the cores, a slice at a time. */
final class Workers implements Runnable {
    static final int CORES = Runtime.getRuntime().availableProcessors();

    private static final int SLICE = 4096;

    interface Task {
        /** Does the work for from, inclusive, to to, exclusive. False calls off the slices not yet begun. */
        boolean run(int from, int to);
    }

    private final int count;
    private final Meter meter;
    private final Task task;
    private final AtomicInteger next = new AtomicInteger();
    private volatile boolean calledOff;

    private Workers(int count, Meter meter, Task task) {
        this.count = count;
        this.meter = meter;
        this.task = task;
    }

    /** Runs a task over the numbers below a count. Returns false if the task called the work off. */
    static boolean run(int count, Meter meter, Task task) {
        Workers workers = new Workers(count, meter, task);
        List<Thread> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(CORES, count / SLICE); i++) {
            Thread helper = new Thread(workers, "solver");
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
        workers.run();
        for (Thread helper : helpers) {
            await(helper);
        }
        meter.check();
        return !workers.calledOff;
    }

    /** Waits even when interrupted, as a helper is never more than a slice from its end. */
    private static void await(Thread helper) {
        try {
            helper.join();
        } catch (InterruptedException e) {
            await(helper);
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void run() {
        for (int from = next.getAndAdd(SLICE); from < count; from = next.getAndAdd(SLICE)) {
            if (calledOff || meter.expired() || !task.run(from, Math.min(count, from + SLICE))) {
                calledOff = true;
                return;
            }
        }
    }
}
