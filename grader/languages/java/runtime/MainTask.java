package grader;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts the whole program, by the rules of Java 25: main need be neither public nor static. */
record MainTask(String className) implements Program.Task {
    @Override
    public void perform(Run run, ClassLoader loader) throws Throwable {
        Class<?> home = Class.forName(className, true, loader);
        Method main = find(home, String[].class);
        main = main != null ? main : find(home);
        if (main == null) {
            throw new NoSuchMethodException(className + ".main");
        }
        main.setAccessible(true);
        Object[] given = {run.setup.arguments().clone()};
        main.invoke(objectFor(main, home), main.getParameterCount() == 0 ? null : given);
        while (joinedAnother()) {
            continue;
        }
        throw run.exit(0);
    }

    private static Method find(Class<?> home, Class<?>... parameters) {
        try {
            return home == null ? null : home.getDeclaredMethod("main", parameters);
        } catch (NoSuchMethodException absence) {
            return find(home.getSuperclass(), parameters);
        }
    }

    static Object objectFor(Method method, Class<?> home) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = home.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** A program lasts as long as any of its threads that is no daemon. */
    private static boolean joinedAnother() throws InterruptedException {
        Thread.interrupted();
        for (Thread thread : Run.threads()) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) {
                thread.join();
                return true;
            }
        }
        return false;
    }
}
