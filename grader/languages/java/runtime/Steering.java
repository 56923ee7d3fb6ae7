package grader;

/** Randomness and the clock, under the grader's control. */
final class Steering {
    private static final int MAX_REPEATED_DRAWS = 20000;
    private static final long TICK_NANOS = 1_000_000;

    private final Plan.Request request;
    private final boolean steersSeeded;
    private final int scriptLength;
    private long stream;
    private long now;
    private boolean clockWasRead;
    private long realStart;
    private long drawsAtSeeding;
    long draws;
    long seedings;

    Steering(Plan.Request request, boolean steersSeeded) {
        this.steersSeeded = steersSeeded;
        this.request = request;
        scriptLength = request.script().length / 3;
        stream = mix(request.seed());
        long seconds = 1_700_000_000 + Long.remainderUnsigned(mix(~request.seed()), 100_000_000);
        now = seconds * 1_000_000_000;
    }

    private static long mix(long value) {
        value = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        value = (value ^ (value >>> 27)) * 0x94D049BB133111EBL;
        return value ^ (value >>> 31);
    }

    synchronized boolean isScripted() {
        return request.repeatsScript() || draws < scriptLength;
    }

    /** The next draw below `span`, which is unsigned. */
    synchronized long draw(long span) {
        long index = draws++;
        if (request.repeatsScript()) {
            if (index >= MAX_REPEATED_DRAWS) {
                throw Run.current.end("starved");
            }
            index %= scriptLength;
        }
        if (index >= scriptLength) {
            return scale(mix(stream += 0x9E3779B97F4A7C15L), span);
        }
        long[] script = request.script();
        int at = 3 * (int) index;
        long value = scale(script[at], span);
        long modulus = script[at + 1];
        if (modulus == 0) {
            return value;
        }
        long exact = value - Long.remainderUnsigned(value, modulus) + script[at + 2];
        return Long.compareUnsigned(exact, span) < 0 ? exact : value;
    }

    private static long scale(long word, long span) {
        return Math.multiplyHigh(word, span) + (word >> 63 & span) + (span >> 63 & word);
    }

    /** Counts only the seedings that could make draws repeat, and the first. */
    synchronized void noteSeeding(boolean hasSeed) {
        if (seedings == 0 || (hasSeed && draws > drawsAtSeeding)) {
            seedings++;
        }
        drawsAtSeeding = draws;
    }

    /**
     * Java fixes what `new Random(42)` gives, and assignments rely on it. So a seed is kept unless
     * the grader wants to choose the draws, or the seed may have come from the clock.
     */
    boolean keepsSeeds() {
        return scriptLength == 0 && !steersSeeded && !clockWasRead;
    }

    /** Every look at the clock moves it on, so a loop that waits for it ends at once. */
    synchronized long nanos() {
        clockWasRead = true;
        now += TICK_NANOS + Long.remainderUnsigned(mix(now), TICK_NANOS);
        return realStart == 0 ? now : now + System.nanoTime() - realStart;
    }

    /** For unit tests, which may time the student's code. */
    void followTheRealClock() {
        realStart = System.nanoTime();
    }

    void sleep(long nanos) throws InterruptedException {
        if (nanos < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        synchronized (this) {
            now += nanos;
        }
        // Among several threads, a pause decides the order of things.
        Thread.sleep(Run.threads().length > 1 ? nanos / 1_000_000 : 0);
    }
}
