package grader;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Runs one case of steps. languages/units.py has the protocol. steps.py writes the cases. */
public final class StepsTask implements Program.Task {
    private final String classPrefix;

    StepsTask(String classPrefix) {
        this.classPrefix = classPrefix;
    }

    @Override
    public void perform(Run run, ClassLoader loader) throws Throwable {
        String position = new String(run.request.calls(), StandardCharsets.UTF_8).strip();
        Class<?> steps = Class.forName(classPrefix + position, true, loader);
        run.answer("started", run.output.size());
        try {
            steps.getMethod("graderSteps").invoke(null);
        } catch (ReflectiveOperationException thrown) {
            raised(thrown);
        }
    }

    public static void done() {
        Run.current.answer("done", Run.current.output.size());
    }

    public static void value(boolean givesValue, boolean givesText, Object value) {
        int printed = Run.current.output.size();
        String shown = givesText ? Values.shown(value) : null;
        Run.current.answer("value", printed, givesValue ? value : null, shown);
    }

    public static void raised(Throwable thrown) {
        Run run = Run.current;
        Throwable cause = Failures.unwrapped(thrown);
        run.endIfFatal(cause);
        List<String> types = new ArrayList<>();
        for (Class<?> type = cause.getClass(); type != Object.class; type = type.getSuperclass()) {
            types.add(type.getName().replace('$', '.'));
        }
        String place = Failures.place(cause, run.program);
        run.answer("raised", run.output.size(), types, Failures.message(cause), place);
    }
}
