package grader;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;

/**
 * Each is called in place of the library's method of the same name and parameters. The object
 * that a method is called on comes first. See Rewriter.
 */
public final class StandIns {
    private static final String SCREEN_COMMANDS = "(?i)(cmd(\\.exe)?|cls|clear|pause)( .*)?";

    private StandIns() {}

    public static double random() {
        return new Dice().nextDouble();
    }

    public static void shuffle(List<?> items) {
        Collections.shuffle(items, new Dice());
    }

    public static RandomGenerator getDefault() {
        return new Dice();
    }

    public static long nanoTime() {
        return Run.current.steering.nanos();
    }

    public static long currentTimeMillis() {
        return nanoTime() / 1_000_000;
    }

    public static void sleep(long millis) throws InterruptedException {
        sleep(TimeUnit.MILLISECONDS, millis);
    }

    public static void sleep(TimeUnit unit, long count) throws InterruptedException {
        Run.current.steering.sleep(unit.toNanos(count));
    }

    public static void exit(int status) {
        throw Run.current.exit(status);
    }

    public static void exit(Runtime runtime, int status) {
        throw Run.current.exit(status);
    }

    public static void halt(Runtime runtime, int status) {
        Run.current.shutdownHooks.clear();
        throw Run.current.exit(status);
    }

    public static void addShutdownHook(Runtime runtime, Thread hook) {
        Run.current.shutdownHooks.add(hook);
    }

    public static boolean removeShutdownHook(Runtime runtime, Thread hook) {
        return Run.current.shutdownHooks.remove(hook);
    }

    public static Process exec(Runtime runtime, String command) throws IOException {
        return runtime.exec(command.matches(SCREEN_COMMANDS) ? "true" : command);
    }

    public static Process start(ProcessBuilder builder) throws IOException {
        boolean isForScreen = String.join(" ", builder.command()).matches(SCREEN_COMMANDS);
        return (isForScreen ? new ProcessBuilder("true") : builder).start();
    }

    public static Terminal console() {
        return new Terminal();
    }

    public static int available(InputStream stream) throws IOException {
        Keyboard keyboard = Run.current.keyboard;
        keyboard.showsAvailable = true;
        try {
            return stream.available();
        } finally {
            keyboard.showsAvailable = false;
        }
    }

    public static boolean ready(BufferedReader reader) throws IOException {
        Keyboard keyboard = Run.current.keyboard;
        keyboard.showsAvailable = true;
        try {
            return reader.ready();
        } finally {
            keyboard.showsAvailable = false;
        }
    }
}
