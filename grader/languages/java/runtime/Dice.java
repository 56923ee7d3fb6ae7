package grader;

import java.security.SecureRandom;
import java.util.Random;
import java.util.stream.IntStream;

/** Stands in for Random, ThreadLocalRandom and SplittableRandom. Each value is one draw. */
public class Dice extends Random {
    private static final long serialVersionUID = 1;

    // Gives Java's own sequence, where the seed is kept. It has no initialiser, as Random's
    // constructor sets it by way of setSeed.
    private Random seeded;
    private boolean isMade;

    public Dice() {
        isMade = true;
        Run.current.steering.noteSeeding(false);
    }

    public Dice(long seed) {
        isMade = true;
        setSeed(seed);
    }

    public static Dice current() {
        return new Dice();
    }

    public Dice split() {
        return new Dice();
    }

    private static long draw(long span) {
        return Run.current.steering.draw(span);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    @Override
    public void setSeed(long seed) {
        if (isMade) {
            Run.current.steering.noteSeeding(true);
            seeded = Run.current.steering.keepsSeeds() ? new Random(seed) : null;
        }
    }

    @Override
    protected int next(int bits) {
        return seeded != null ? seeded.nextInt() >>> 32 - bits : (int) draw(1L << bits);
    }

    /** Never negative in a script, so that a remainder of it is steered too. */
    @Override
    public int nextInt() {
        return next(Run.current.steering.isScripted() ? 31 : 32);
    }

    @Override
    public int nextInt(int bound) {
        require(bound > 0, "bound must be positive");
        return seeded != null ? seeded.nextInt(bound) : (int) draw(bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return seeded != null ? seeded.nextInt(origin, bound) : (int) nextLong(origin, bound);
    }

    @Override
    public long nextLong() {
        if (seeded != null) {
            return seeded.nextLong();
        }
        return draw(Run.current.steering.isScripted() ? Long.MIN_VALUE : -1);
    }

    @Override
    public long nextLong(long bound) {
        require(bound > 0, "bound must be positive");
        return seeded != null ? seeded.nextLong(bound) : draw(bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        require(origin < bound, "bound must be greater than origin");
        return seeded != null ? seeded.nextLong(origin, bound) : origin + draw(bound - origin);
    }

    @Override
    public double nextDouble() {
        return seeded != null ? seeded.nextDouble() : draw(1L << 53) * 0x1p-53;
    }

    @Override
    public boolean nextBoolean() {
        return next(1) == 1;
    }

    @Override
    public double nextGaussian() {
        return seeded != null ? seeded.nextGaussian() : super.nextGaussian();
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return ints(Long.MAX_VALUE, origin, bound);
    }

    @Override
    public IntStream ints(long count, int origin, int bound) {
        require(origin < bound, "bound must be greater than origin");
        return IntStream.generate(() -> nextInt(origin, bound)).limit(count);
    }

    /** A subclass, as the library's own ciphers ask for a SecureRandom. */
    public static class Secure extends SecureRandom {
        private static final long serialVersionUID = 1;

        private final Dice dice = new Dice();

        public Secure() {}

        public Secure(byte[] seed) {}

        @Override
        public void nextBytes(byte[] bytes) {
            dice.nextBytes(bytes);
        }

        @Override
        public int nextInt() {
            return dice.nextInt();
        }

        @Override
        public int nextInt(int bound) {
            return dice.nextInt(bound);
        }

        @Override
        public int nextInt(int origin, int bound) {
            return dice.nextInt(origin, bound);
        }

        @Override
        public double nextDouble() {
            return dice.nextDouble();
        }

        @Override
        public boolean nextBoolean() {
            return dice.nextBoolean();
        }

        @Override
        public IntStream ints(int origin, int bound) {
            return dice.ints(origin, bound);
        }

        @Override
        public IntStream ints(long count, int origin, int bound) {
            return dice.ints(count, origin, bound);
        }
    }
}
