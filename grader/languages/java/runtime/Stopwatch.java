package grader;

import java.io.FileInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;

/** The processor time of the student's own threads, which leaves out the JVM's start and its JIT. */
final class Stopwatch {
    private static final int LIMITS_PER_TABLE = 20;
    // A run pays for the first use of each class of the library, which is not the student's doing.
    private static final long LOADING_NANOS = 100_000_000;
    // Asking the JVM for a thread's time loads much, so a short run goes by the clock.
    private static final long SHORT_NANOS = 60_000_000;
    // For garbage collection and short-lived threads, which only the process's own time shows.
    private static final long SPARE_NANOS = 2_000_000_000;
    private static final long NANOS_PER_TICK = 10_000_000;

    private final Plan plan;
    private final int limits;
    private final long started = System.nanoTime();
    private final Map<Thread, Long> seen = new HashMap<>();
    private volatile long laps;
    private long lapsSeen;
    private long lapStart;
    private long processAtLapStart = -1;
    private long periodStart = started;
    private long usedAtPeriodStart;
    private long used;
    private long lastLook = started;

    Stopwatch(Plan plan, boolean hasLaps) {
        this.plan = plan;
        limits = hasLaps ? LIMITS_PER_TABLE : 1;
    }

    /** Each call of a table has the whole limit to itself. */
    void lap() {
        laps++;
    }

    /** The ending that is due, or null. */
    String limitPassed(Thread[] threads) {
        long now = System.nanoTime();
        if (now - started < SHORT_NANOS) {
            return null;
        }
        lastLook = now;
        for (Thread thread : threads) {
            long time = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
            if (time > 0) {
                used += time - seen.getOrDefault(thread, 0L);
                seen.put(thread, time);
            }
        }
        long process = processNanos();
        if (laps != lapsSeen || processAtLapStart < 0) {
            lapStart = laps == lapsSeen ? 0 : used;
            lapsSeen = laps;
            processAtLapStart = process;
        }
        if (used - lapStart > plan.cpuNanos + LOADING_NANOS
                || used > limits * plan.cpuNanos + LOADING_NANOS
                || process - processAtLapStart > 2 * plan.cpuNanos + SPARE_NANOS) {
            return "cpu";
        }
        if (now - periodStart > limits * plan.wallNanos) {
            // A program that is computing, however slowly the machine lets it, is not waiting.
            if (used - usedAtPeriodStart < plan.cpuNanos / 4) {
                return "wall";
            }
            periodStart = now;
            usedAtPeriodStart = used;
        }
        return null;
    }

    void stop() {
        used += Math.min(System.nanoTime() - lastLook, SHORT_NANOS);
    }

    long micros() {
        return used / 1000;
    }

    /** Zero where the system does not say. */
    private static long processNanos() {
        try (FileInputStream stream = new FileInputStream("/proc/self/stat")) {
            String text = new String(stream.readAllBytes());
            String[] fields = text.substring(text.lastIndexOf(')') + 2).split(" ");
            return (Long.parseLong(fields[11]) + Long.parseLong(fields[12])) * NANOS_PER_TICK;
        } catch (IOException error) {
            return 0;
        }
    }
}
