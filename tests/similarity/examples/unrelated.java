import java.util.BitSet;

public class Sieve {
    public static void main(String[] args) throws Exception {
        int limit = Integer.parseInt(new String(System.in.readAllBytes()).trim());
        BitSet crossed = new BitSet();
        crossed.set(0, 2);
        for (int p = 2; p < limit; p = crossed.nextClearBit(p + 1))
            for (long m = (long) p * p; m < limit; m += p) crossed.set((int) m);
        long count = java.util.stream.IntStream.range(0, limit)
            .filter(n -> !crossed.get(n) && !crossed.get(("" + n).chars().map(c -> c - '0').sum()))
            .peek(n -> System.out.printf("Found %d%n", n))
            .count();
        System.out.printf("In all: %d%n", count);
    }
}
