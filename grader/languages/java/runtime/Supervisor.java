package grader;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/**
 * Carries out one program's requests. running/supervisor.py has the formats.
 *
 * <p>A JVM cannot fork, so each request gets a class loader of its own. When one leaves the JVM
 * unfit for the next, the grader is asked to start another.
 */
public final class Supervisor {
    // The JVM and any child of it can write to descriptor 1, so the frames go elsewhere.
    private static final int CHANNEL = 3;
    private static final byte[] START_AGAIN = "again\n".getBytes();
    // Made beforehand, for when the student's threads leave no room to make a report.
    private static final byte[] OUT_OF_MEMORY = "memory 0 0 0 0 0 0 0 0 0 0\n".getBytes();

    private final Plan plan = new Plan();
    private final Folder folder = new Folder();
    private final Program program = new Program();
    private final Properties properties = System.getProperties();
    private final OutputStream channel = openChannel();

    private Supervisor() throws IOException, ReflectiveOperationException {}

    public static void main(String[] arguments) {
        try {
            Supervisor supervisor = new Supervisor();
            try {
                supervisor.serve();
            } catch (OutOfMemoryError error) {
                supervisor.channel.write(OUT_OF_MEMORY);
                supervisor.channel.flush();
            }
        } catch (Exception | Error failure) {
            System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err)));
            System.err.println(Failures.unwrapped(failure));
        } finally {
            // The student's threads would keep the JVM alive.
            Runtime.getRuntime().halt(0);
        }
    }

    private static OutputStream openChannel() throws ReflectiveOperationException {
        FileDescriptor descriptor = new FileDescriptor();
        Field number = FileDescriptor.class.getDeclaredField("fd");
        number.setAccessible(true);
        number.setInt(descriptor, CHANNEL);
        return new BufferedOutputStream(new FileOutputStream(descriptor));
    }

    private void serve() throws Exception {
        while (plan.hasNext()) {
            Folder.Setup setup = folder.next();
            Run run = carryOut(plan.next(), setup, false);
            if (run.ending.equals("end-of-input") && run.keyboard.lostWords() && run.release()) {
                Run byWords = carryOut(run.request, setup, true);
                run = byWords.ending.equals("exit") ? byWords : run;
            }
            setup.keepResults();
            run.report(channel);
            if (!plan.goesOnAfter(run.ending) || !plan.hasNext()) {
                return;
            }
            if (!Run.current.release()) {
                channel.write(START_AGAIN);
                channel.flush();
                return;
            }
        }
    }

    private Run carryOut(Plan.Request request, Folder.Setup setup, boolean byWords)
            throws Exception {
        Program.Task task = program.task(request.function());
        setup.lay();
        // The library's own static state outlives a class loader.
        System.setProperties((Properties) properties.clone());
        Locale.setDefault(Locale.US);
        TimeZone.setDefault(null);
        Thread.setDefaultUncaughtExceptionHandler(null);
        Run run = new Run(plan, request, setup, program, byWords);
        run.carryOut(task);
        return run;
    }
}
