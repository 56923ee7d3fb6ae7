package grader;

import java.io.File;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Lists a file's unit tests, or runs one. languages/units.py has the protocol. */
public final class TestsTask implements Program.Task {
    /** A version of JUnit. Those in junit/ are compiled against the jars that the tests use. */
    public interface Framework {
        /** Runs a test of its own, so that no student is charged for loading it. */
        void warmUp();

        void list(List<Class<?>> classes, TestsTask task);

        void run(List<Class<?>> classes, String name, TestsTask task);
    }

    private final ClassLoader frameworkLoader;
    private final Framework framework;
    private final String file;
    private final String[] classNames;
    private final List<String> listed = new ArrayList<>();
    private String running;
    private boolean hasPassed;

    /** The words are the framework's class, the test file, its classes, and then the jars. */
    TestsTask(String[] words) throws Exception {
        file = words[1];
        classNames = words[2].split(" ");
        URL[] jars = new URL[words.length - 3];
        for (int index = 0; index < jars.length; index++) {
            jars[index] = new File(words[index + 3]).toURI().toURL();
        }
        // JUnit holds nothing of a student's, and is too slow to load for each test.
        frameworkLoader = new URLClassLoader(jars, TestsTask.class.getClassLoader());
        framework = (Framework) frameworkLoader.loadClass(words[0]).getConstructor().newInstance();
        Thread.currentThread().setContextClassLoader(frameworkLoader);
        framework.warmUp();
    }

    @Override
    public ClassLoader libraries() {
        return frameworkLoader;
    }

    @Override
    public void perform(Run run, ClassLoader loader) throws Throwable {
        loader.setDefaultAssertionStatus(true);
        run.steering.followTheRealClock();
        StringTokenizer tokens =
                new StringTokenizer(new String(run.request.calls(), StandardCharsets.UTF_8));
        List<Class<?>> classes = new ArrayList<>();
        for (String name : classNames) {
            Class<?> found = Class.forName(name, false, loader);
            if (!Modifier.isAbstract(found.getModifiers())) {
                classes.add(found);
            }
        }
        if (Values.read(tokens, String.class).equals("list")) {
            listed.clear();
            framework.list(classes, this);
            run.answer("listed");
            return;
        }
        running = (String) Values.read(tokens, String.class);
        hasPassed = false;
        run.answer("start", running);
        framework.run(classes, running, this);
        if (hasPassed) {
            run.answer("result", running, "passed", "", "", 0, "");
        }
    }

    /** Such as "JarTest.holdsThree", whatever parameters the test is given. */
    public static String name(String className, String method) {
        return className.substring(className.lastIndexOf('.') + 1).replace('$', '.') + "." + method;
    }

    public void found(String className, String method, String title) {
        String name = name(className, method);
        if (!listed.contains(name)) {
            listed.add(name);
            List<String> aliases = new ArrayList<>(List.of(name.split("\\.")));
            aliases.add(title);
            Run.current.answer("test", name, aliases);
        }
    }

    public void passed() {
        hasPassed = true;
    }

    public void skipped(String reason) {
        Run.current.answer("result", running, "skipped", "", reason == null ? "" : reason, 0, "");
    }

    public void failed(Throwable thrown) {
        Run run = Run.current;
        Throwable cause = Failures.unwrapped(thrown);
        run.endIfFatal(cause);
        int line = 0;
        for (StackTraceElement frame : cause.getStackTrace()) {
            if (line == 0 && Failures.isIn(frame, List.of(file))) {
                line = frame.getLineNumber();
            }
        }
        boolean isAssertion = cause instanceof AssertionError;
        String said = isAssertion ? Failures.message(cause) : Failures.describe(cause);
        String place = Failures.place(cause, run.program);
        run.answer("result", running, "failed", "", said, line, place);
    }

    /** Stands in for the body of a method that does not compile with this program. */
    public static Error unbuilt(String key) {
        return Run.current.end("undefined", 0, key);
    }
}
