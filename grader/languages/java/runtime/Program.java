package grader;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What was built, as build.py describes it: a row of words to a line. */
final class Program {
    static final String LOADER_NAME = "submission";

    /** What a request does, on the thread that is charged for it. */
    interface Task {
        void perform(Run run, ClassLoader loader) throws Throwable;

        /** The parent of each run's loader. */
        default ClassLoader libraries() {
            return Program.class.getClassLoader();
        }
    }

    /** The names that the student's own files were built under. */
    final List<String> ownFiles;

    private final List<String[]> rows = new ArrayList<>();
    private final List<ZipFile> jars = new ArrayList<>();
    private final List<URL> places = new ArrayList<>();
    private final Map<Integer, Task> tasks = new HashMap<>();
    private final Map<String, byte[]> rewritten = new HashMap<>();

    Program() throws IOException {
        String text = new String(Plan.take(".grader/program"), StandardCharsets.UTF_8);
        for (String line : text.split("\n")) {
            rows.add(line.split("\t", -1));
        }
        places.add(new File("").getAbsoluteFile().toURI().toURL());
        for (String path : rows.remove(0)) {
            jars.add(new ZipFile(path));
            places.add(new File(path).toURI().toURL());
        }
        ownFiles = List.of(rows.remove(0));
    }

    /** The first task is the one that a request asks for as function -1. */
    Task task(int function) throws Exception {
        if (!tasks.containsKey(function)) {
            tasks.put(function, newTask(rows.get(function + 1)));
        }
        return tasks.get(function);
    }

    private static Task newTask(String[] row) throws Exception {
        String[] words = Arrays.copyOfRange(row, 1, row.length);
        return switch (row[0]) {
            case "main" -> new MainTask(words[0]);
            case "calls" -> new CallsTask(words);
            case "steps" -> new StepsTask(words[0]);
            case "tests" -> new TestsTask(words);
            default -> throw new IllegalArgumentException(row[0]);
        };
    }

    ClassLoader newLoader(ClassLoader parent) {
        return new Loader(parent);
    }

    private synchronized byte[] code(String name) throws IOException {
        if (!rewritten.containsKey(name)) {
            rewritten.put(name, read(name.replace('.', '/') + ".class"));
        }
        return rewritten.get(name);
    }

    private byte[] read(String path) throws IOException {
        for (ZipFile jar : jars) {
            ZipEntry entry = jar.getEntry(path);
            if (entry != null) {
                try (InputStream stream = jar.getInputStream(entry)) {
                    return Rewriter.rewrite(stream.readAllBytes());
                }
            }
        }
        return null;
    }

    private final class Loader extends URLClassLoader {
        Loader(ClassLoader parent) {
            super(LOADER_NAME, places.toArray(new URL[0]), parent);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                byte[] code = code(name);
                if (code == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, code, 0, code.length);
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
    }
}
