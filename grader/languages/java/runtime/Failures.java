package grader;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What an uncaught throwable means, and where in the student's code it arose. */
final class Failures {
    private static final int MAX_ERROR_BYTES = 32768;
    private static final int MAX_MESSAGE = 500;
    private static final List<String> DISK_FULL =
            List.of("File too large", "No space left on device");
    private static final String OUR_FRAME =
            "(?m)^\tat (\\S*/)?(grader\\.|jdk\\.internal\\.reflect\\.|java\\.lang\\.reflect\\."
                    + "|java\\.lang\\.Thread\\.run).*\n";

    private Failures() {}

    static Throwable unwrapped(Throwable thrown) {
        boolean wraps =
                thrown instanceof InvocationTargetException
                        || thrown instanceof ExceptionInInitializerError;
        return wraps && thrown.getCause() != null ? unwrapped(thrown.getCause()) : thrown;
    }

    static String ending(Throwable thrown, Keyboard keyboard) {
        if (thrown instanceof StackOverflowError) {
            return "stack";
        }
        if (thrown instanceof OutOfMemoryError) {
            return "memory";
        }
        if (thrown instanceof IOException && DISK_FULL.contains(message(thrown))) {
            return "disk";
        }
        return keyboard.isSpent() && wantedInput(thrown, keyboard) ? "end-of-input" : "exception";
    }

    private static boolean wantedInput(Throwable thrown, Keyboard keyboard) {
        if (thrown instanceof NumberFormatException) {
            // BufferedReader gives null at the end.
            return "Cannot parse null string".equals(thrown.getMessage());
        }
        return thrown == keyboard.refusal;
    }

    /** "File.java:12" for the innermost line of the student's, or for one of a recursion. */
    static String place(Throwable thrown, Program program) {
        if (thrown instanceof OutOfMemoryError) {
            // Which thread meets a full heap first varies from run to run.
            return "";
        }
        String innermost = "";
        Set<String> seen = new HashSet<>();
        TreeSet<String> repeated = new TreeSet<>();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (isIn(frame, program.ownFiles)) {
                String place = frame.getFileName() + ":" + frame.getLineNumber();
                innermost = seen.isEmpty() ? place : innermost;
                if (!seen.add(place)) {
                    repeated.add(place);
                }
            }
        }
        // Where the stack happens to run out varies from run to run.
        boolean recurs = thrown instanceof StackOverflowError && !repeated.isEmpty();
        return recurs ? repeated.first() : innermost;
    }

    static boolean isIn(StackTraceElement frame, List<String> files) {
        return Program.LOADER_NAME.equals(frame.getClassLoaderName())
                && frame.getFileName() != null
                && files.contains(frame.getFileName());
    }

    /** The class and the message, on one line. */
    static String describe(Throwable thrown) {
        String message = message(thrown).replace('\n', ' ').replace('\r', ' ');
        return thrown.getClass().getName() + (message.isEmpty() ? "" : ": " + message);
    }

    static String message(Throwable thrown) {
        try {
            String said = thrown.getMessage();
            return said == null ? "" : said.substring(0, Math.min(said.length(), MAX_MESSAGE));
        } catch (RuntimeException | StackOverflowError failure) {
            // The student's own getMessage failed.
            return "";
        }
    }

    /** The end of standard error, in which the student's own printStackTrace may have shown us. */
    static byte[] withoutOurFrames(byte[] errors, String lastWords) {
        int start = Math.max(0, errors.length - MAX_ERROR_BYTES);
        String text = new String(errors, start, errors.length - start, StandardCharsets.UTF_8);
        if (text.contains("\tat ")) {
            text = text.replaceAll(OUR_FRAME, "").replace(Program.LOADER_NAME + "//", "");
        }
        return (lastWords.isEmpty() ? text : text + "\n" + lastWords)
                .getBytes(StandardCharsets.UTF_8);
    }
}
