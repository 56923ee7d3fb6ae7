package grader;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Calls a method once for each line of arguments. It is found by reflection, so one build serves
 * every check, and a method that is missing costs only its own.
 */
final class CallsTask implements Program.Task {
    private static final int FITS_ONLY_WITH_AN_OBJECT = 100;

    private final String name;
    private final String[] classNames;
    // Types as a spec writes them, with [] for any container and & for a changed argument.
    private final String result;
    private final List<String> parameters;

    CallsTask(String[] words) {
        name = words[0];
        classNames = words[1].split(" ");
        result = words[2];
        parameters = Arrays.asList(words).subList(3, words.length);
    }

    @Override
    public void perform(Run run, ClassLoader loader) throws Throwable {
        Method method = find(loader);
        if (method == null) {
            throw run.end("undefined", 0, name);
        }
        method.setAccessible(true);
        Type[] types = method.getGenericParameterTypes();
        String[] calls = new String(run.request.calls(), StandardCharsets.UTF_8).split("\n", -1);
        run.output.discards = run.errors.discards = true;
        for (int call = 0; call < calls.length - 1; call++) {
            StringTokenizer tokens = new StringTokenizer(calls[call]);
            Object[] arguments = new Object[types.length];
            for (int index = 0; index < types.length; index++) {
                arguments[index] = Values.read(tokens, types[index]);
            }
            run.stopwatch.lap();
            Object object = MainTask.objectFor(method, method.getDeclaringClass());
            Object value = method.invoke(object, arguments);
            StringBuilder answer = new StringBuilder();
            if (!result.isEmpty()) {
                Values.write(value, answer);
            }
            for (int index = 0; index < types.length; index++) {
                if (parameters.get(index).endsWith("&")) {
                    Values.write(arguments[index], answer);
                }
            }
            run.answers.write(answer.append('\n').toString());
        }
    }

    /** The overload that fits best, in the first class that has one so good. */
    private Method find(ClassLoader loader) throws ClassNotFoundException {
        Method best = null;
        int least = Values.MISFIT;
        for (String className : classNames) {
            for (Method method : Class.forName(className, false, loader).getDeclaredMethods()) {
                int cost = method.getName().equals(name) ? cost(method) : Values.MISFIT;
                // The JVM lists methods in no fixed order.
                boolean ties =
                        best != null
                                && cost == least
                                && method.getDeclaringClass() == best.getDeclaringClass()
                                && method.toString().compareTo(best.toString()) < 0;
                if (cost < least || ties) {
                    best = method;
                    least = cost;
                }
            }
        }
        return best;
    }

    private int cost(Method method) {
        Type[] types = method.getGenericParameterTypes();
        boolean lacksResult = !result.isEmpty() && method.getReturnType() == void.class;
        if (types.length != parameters.size() || lacksResult || method.isSynthetic()) {
            return Values.MISFIT;
        }
        int cost = 0;
        for (int index = 0; index < types.length; index++) {
            cost += Values.cost(parameters.get(index).replace("&", ""), types[index]);
        }
        if (Modifier.isStatic(method.getModifiers())) {
            return cost;
        }
        try {
            Class<?> home = method.getDeclaringClass();
            home.getDeclaredConstructor();
            boolean isAbstract = Modifier.isAbstract(home.getModifiers());
            return isAbstract ? Values.MISFIT : cost + FITS_ONLY_WITH_AN_OBJECT;
        } catch (NoSuchMethodException absence) {
            return Values.MISFIT;
        }
    }
}
