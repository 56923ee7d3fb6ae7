package grader;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Runs javac on files of any name, into classes.jar. The arguments are its options, "--", and the
 * files. javac.py reads the report: a fact to a line, with tabs between its words.
 */
public final class Compiler implements DiagnosticListener<JavaFileObject>, TaskListener {
    private final StringBuilder report = new StringBuilder();
    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    private JavacTask task;

    public static void main(String[] arguments) throws IOException {
        List<String> words = List.of(arguments);
        int split = words.indexOf("--");
        Compiler compiler = new Compiler();
        compiler.compile(words.subList(0, split), words.subList(split + 1, words.size()));
        System.out.write(compiler.report.toString().getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    private void compile(List<String> options, List<String> names) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        List<JavaFileObject> sources = new ArrayList<>();
        for (String name : names) {
            sources.add(new Source(name));
        }
        Files files = new Files(javac.getStandardFileManager(this, Locale.ROOT, null));
        StringWriter asides = new StringWriter();
        try {
            task = (JavacTask) javac.getTask(asides, files, this, options, null, sources);
        } catch (IllegalArgumentException refusal) {
            say("refused", refusal.getMessage());
            return;
        }
        task.addTaskListener(this);
        if (task.call()) {
            writeJar();
        } else {
            say("failed", asides.toString());
        }
    }

    private void writeJar() throws IOException {
        OutputStream file = new BufferedOutputStream(new FileOutputStream("classes.jar"));
        try (ZipOutputStream jar = new ZipOutputStream(file)) {
            jar.setLevel(0);
            for (Map.Entry<String, ByteArrayOutputStream> made : classes.entrySet()) {
                jar.putNextEntry(new ZipEntry(made.getKey().replace('.', '/') + ".class"));
                made.getValue().writeTo(jar);
            }
        }
    }

    private void say(Object... words) {
        for (Object word : words) {
            report.append(String.valueOf(word).replace('\t', ' ').replace('\n', '\r')).append('\t');
        }
        report.setCharAt(report.length() - 1, '\n');
    }

    @Override
    public void report(Diagnostic<? extends JavaFileObject> found) {
        if (found.getKind() != Diagnostic.Kind.NOTE) {
            say(
                    found.getKind() == Diagnostic.Kind.ERROR ? "error" : "warning",
                    found.getSource() instanceof Source source ? source.name : "",
                    found.getLineNumber(),
                    found.getPosition(),
                    found.getCode(),
                    found.getMessage(Locale.ROOT));
        }
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null) {
            describe(event.getTypeElement(), event.getSourceFile().toUri().getPath().substring(1));
        }
    }

    private void describe(TypeElement type, String file) {
        boolean starts = false;
        for (Element member : type.getEnclosedElements()) {
            starts |= member instanceof ExecutableElement method && isMain(method);
        }
        say("class", task.getElements().getBinaryName(type), file, starts);
        for (Element member : type.getEnclosedElements()) {
            if (member instanceof TypeElement inner) {
                describe(inner, file);
            }
        }
    }

    private static boolean isMain(ExecutableElement method) {
        if (!method.getSimpleName().contentEquals("main") || method.getParameters().size() > 1) {
            return false;
        }
        return method.getParameters().isEmpty()
                || method.getParameters().get(0).asType().toString().matches(".*String(..|...)");
    }

    private static final class Source extends SimpleJavaFileObject {
        final String name;
        private final String text;

        Source(String name) throws IOException {
            super(URI.create("source:///" + name), Kind.SOURCE);
            this.name = name;
            try (FileInputStream stream = new FileInputStream(name)) {
                text = new String(stream.readAllBytes(), StandardCharsets.UTF_8);
            }
        }

        @Override
        public CharSequence getCharContent(boolean ignoresEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String className, Kind kind) {
            return !className.endsWith("-info");
        }
    }

    private final class Files extends ForwardingJavaFileManager<JavaFileManager> {
        Files(JavaFileManager standard) {
            super(standard);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location place, String name, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(URI.create("class:///made"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    classes.put(name, new ByteArrayOutputStream());
                    return classes.get(name);
                }
            };
        }
    }
}
