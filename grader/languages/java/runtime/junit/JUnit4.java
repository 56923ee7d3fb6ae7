package grader.junit;

import grader.TestsTask;
import java.util.ArrayList;
import java.util.List;
import junit.framework.TestCase;
import org.junit.Assert;
import org.junit.Test;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runners.model.TestClass;

/** JUnit 4, which also runs JUnit 3's TestCase. */
public final class JUnit4 implements TestsTask.Framework {
    public static final class Sample {
        @Test
        public void holds() {
            Assert.assertEquals(1, 1);
        }
    }

    @Override
    public void warmUp() {
        new JUnitCore().run(Sample.class);
    }

    @Override
    public void list(List<Class<?>> classes, TestsTask task) {
        for (Class<?> home : classes) {
            for (Description test : testsOf(home)) {
                task.found(test.getClassName(), method(test), method(test));
            }
        }
    }

    @Override
    public void run(List<Class<?>> classes, String name, TestsTask task) {
        Filter filter = new Named(name);
        for (Class<?> home : classes) {
            if (testsOf(home).stream().anyMatch(filter::shouldRun)) {
                JUnitCore core = new JUnitCore();
                core.addListener(new Listener(task));
                core.run(Request.aClass(home).filterWith(filter));
                return;
            }
        }
    }

    private static List<Description> testsOf(Class<?> home) {
        boolean hasTests =
                home.isAnnotationPresent(RunWith.class)
                        || TestCase.class.isAssignableFrom(home)
                        || (home.getConstructors().length < 2
                                && !new TestClass(home).getAnnotatedMethods(Test.class).isEmpty());
        return hasTests ? leaves(Request.aClass(home).getRunner().getDescription()) : List.of();
    }

    private static List<Description> leaves(Description root) {
        List<Description> found = new ArrayList<>();
        if (root.isTest() && root.getMethodName() != null) {
            found.add(root);
        }
        for (Description child : root.getChildren()) {
            found.addAll(leaves(child));
        }
        return found;
    }

    private static String method(Description test) {
        return test.getMethodName().replaceFirst("(?s)\\[.*", "");
    }

    private static final class Named extends Filter {
        private final String name;

        Named(String name) {
            this.name = name;
        }

        @Override
        public boolean shouldRun(Description part) {
            return leaves(part).stream()
                    .anyMatch(test -> TestsTask.name(test.getClassName(), method(test)).equals(name));
        }

        @Override
        public String describe() {
            return name;
        }
    }

    private static final class Listener extends RunListener {
        private final TestsTask task;

        Listener(TestsTask task) {
            this.task = task;
        }

        @Override
        public void testFinished(Description test) {
            task.passed();
        }

        @Override
        public void testFailure(Failure failure) {
            task.failed(failure.getException());
        }

        @Override
        public void testAssumptionFailure(Failure failure) {
            task.skipped(failure.getMessage());
        }

        @Override
        public void testIgnored(Description test) {
            task.skipped("");
        }
    }
}
