package grader.junit;

import grader.TestsTask;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** JUnit 5 and later, through the platform's launcher. */
public final class JUnit5 implements TestsTask.Framework {
    private Launcher launcher;

    static final class Sample {
        @Test
        void holds() {
            Assertions.assertEquals(1, 1);
        }
    }

    @Override
    public void warmUp() {
        launcher = LauncherFactory.create();
        launcher.execute(request(List.of(DiscoverySelectors.selectClass(Sample.class))));
    }

    @Override
    public void list(List<Class<?>> classes, TestsTask task) {
        for (TestIdentifier test : testsOf(classes)) {
            MethodSource source = (MethodSource) test.getSource().get();
            task.found(source.getClassName(), source.getMethodName(), test.getDisplayName());
        }
    }

    @Override
    public void run(List<Class<?>> classes, String name, TestsTask task) {
        var selectors =
                testsOf(classes).stream()
                        .filter(test -> nameOf(test).equals(name))
                        .map(test -> DiscoverySelectors.selectUniqueId(test.getUniqueId()));
        launcher.execute(request(selectors.toList()), new Listener(task));
    }

    private List<TestIdentifier> testsOf(List<Class<?>> classes) {
        var selectors = classes.stream().map(DiscoverySelectors::selectClass).toList();
        TestPlan plan = launcher.discover(request(selectors));
        return plan.getRoots().stream()
                .flatMap(root -> plan.getDescendants(root).stream())
                .filter(test -> test.getSource().orElse(null) instanceof MethodSource)
                .toList();
    }

    private static String nameOf(TestIdentifier test) {
        MethodSource source = (MethodSource) test.getSource().get();
        return TestsTask.name(source.getClassName(), source.getMethodName());
    }

    private static LauncherDiscoveryRequest request(List<? extends DiscoverySelector> selectors) {
        return LauncherDiscoveryRequestBuilder.request().selectors(selectors).build();
    }

    private record Listener(TestsTask task) implements TestExecutionListener {
        @Override
        public void executionSkipped(TestIdentifier test, String reason) {
            task.skipped(reason);
        }

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                task.failed(result.getThrowable().orElseGet(AssertionError::new));
            } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
                task.skipped(result.getThrowable().map(Throwable::getMessage).orElse(""));
            } else if (test.isTest()) {
                task.passed();
            }
        }
    }
}
