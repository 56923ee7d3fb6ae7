package grader;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The limits and the requests that the grader sent. */
final class Plan {
    /** Each draw of the script is three numbers: a word, a modulus and a remainder. */
    record Request(
            long seed,
            int function,
            boolean repeatsScript,
            boolean haltsWhenWaiting,
            long[] script,
            byte[] input,
            byte[] calls) {}

    final long cpuNanos;
    final long wallNanos;
    final long outputBytes;
    private long timeouts;
    private long floods;
    private final ByteBuffer data;

    Plan() throws IOException {
        data = ByteBuffer.wrap(take("plan")).order(ByteOrder.nativeOrder());
        cpuNanos = data.getLong() * 1000;
        wallNanos = data.getLong() * 1000;
        outputBytes = data.getLong();
        timeouts = data.getLong();
        floods = data.getLong();
    }

    /** Reads a file that is for the supervisor alone, and removes it. */
    static byte[] take(String path) throws IOException {
        try (FileInputStream stream = new FileInputStream(path)) {
            return stream.readAllBytes();
        } finally {
            new File(path).delete();
        }
    }

    boolean hasNext() {
        return data.hasRemaining();
    }

    Request next() {
        long seed = data.getLong();
        int function = (int) data.getLong();
        boolean repeats = data.getLong() != 0;
        // The guard step: Java checks every index itself.
        data.getLong();
        boolean halts = data.getLong() != 0;
        long[] script = new long[3 * (int) data.getLong()];
        byte[] input = new byte[(int) data.getLong()];
        byte[] calls = new byte[(int) data.getLong()];
        for (int index = 0; index < script.length; index++) {
            script[index] = data.getLong();
        }
        data.get(input).get(calls);
        return new Request(seed, function, repeats, halts, script, input, calls);
    }

    boolean goesOnAfter(String ending) {
        return switch (ending) {
            case "cpu" -> --timeouts > 0;
            case "flood" -> --floods > 0;
            default -> !ending.equals("wall");
        };
    }
}
