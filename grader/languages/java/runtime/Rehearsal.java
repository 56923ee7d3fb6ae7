package grader;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.stream.Collectors;

/** Does what builds and runs do, so that the JVM can list the classes that are worth archiving. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Standard input asks the compiler for this very file. */
    public static void main(String[] arguments) throws Exception {
        Compiler.main(arguments);
        // One request, with no input, and limits that it will not reach.
        ByteBuffer plan = ByteBuffer.allocate(13 * Long.BYTES).order(ByteOrder.nativeOrder());
        plan.asLongBuffer().put(new long[] {1L << 30, 1L << 30, 1L << 30, 1, 1, 0, -1});
        Files.write(Path.of("plan"), plan.array());
        Files.writeString(Path.of(".grader/setups"), "false x [0 [0\n");
        String program = ".grader/runtime.jar\n\nmain\t" + Sample.class.getName();
        Files.writeString(Path.of(".grader/program"), program);
        Supervisor.main(new String[0]);
    }

    record Pair(String word, double number) {}

    static final class Sample {
        public static void main(String[] arguments) throws Exception {
            Scanner scanner = new Scanner("3 2.5 word\nline\n");
            List<Pair> pairs = new ArrayList<>();
            Map<Integer, String> words = new HashMap<>();
            for (int count = scanner.nextInt(); count > 2; count--) {
                double number = scanner.nextDouble();
                pairs.add(new Pair(scanner.next(), number));
                words.put(new Random().nextInt(6), scanner.nextLine().trim());
            }
            pairs.sort((left, right) -> left.word().compareTo(right.word()));
            switch (pairs.stream().map(Pair::word).collect(Collectors.joining(", "))) {
                case "word" -> System.out.printf("%,d %5.2f %s%n", 1000, Math.random(), pairs);
                default -> throw new IllegalStateException("no " + words);
            }
            System.out.println(new DecimalFormat("0.00").format(1.5) + 0.1);
            new BufferedReader(new InputStreamReader(System.in)).readLine();
            ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        }
    }
}
