package grader;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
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
 * Runs javac on files of any name, for each question on standard input. It runs none of their code,
 * and keeps nothing of one question for the next.
 *
 * <p>A question and an answer are lists of blobs, each after its length. The question has the
 * options, and then each file's name and contents. The answer has a report, and a jar if there was
 * no error. javac.py reads the report: a fact to a line, with tabs between its words.
 */
public final class Compiler implements DiagnosticListener<JavaFileObject>, TaskListener {
    private static final int IDLE_SECONDS = 20;
    private static volatile boolean isBusy;
    private static volatile int idleSeconds;

    private final StringBuilder report = new StringBuilder();
    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    private JavacTask task;
    private boolean hasErrors;

    public static void main(String[] arguments) throws IOException {
        Thread watcher = new Thread(Compiler::endWhenIdle);
        watcher.setDaemon(true);
        watcher.start();
        for (byte[] question; (question = readBlob(System.in)) != null; isBusy = false) {
            isBusy = true;
            idleSeconds = 0;
            writeBlob(System.out, new Compiler().answer(new ByteArrayInputStream(question)));
            System.out.flush();
        }
    }

    private static void endWhenIdle() {
        while (isBusy || idleSeconds++ < IDLE_SECONDS) {
            LockSupport.parkNanos(1_000_000_000);
        }
        Runtime.getRuntime().halt(0);
    }

    /** Null at the end of the stream. */
    private static byte[] readBlob(InputStream stream) throws IOException {
        byte[] length = stream.readNBytes(Integer.BYTES);
        return length.length == 0 ? null : stream.readNBytes(ByteBuffer.wrap(length).getInt());
    }

    private static String readText(InputStream stream) throws IOException {
        return new String(readBlob(stream), StandardCharsets.UTF_8);
    }

    private static void writeBlob(OutputStream stream, byte[] blob) throws IOException {
        stream.write(ByteBuffer.allocate(Integer.BYTES).putInt(blob.length).array());
        stream.write(blob);
    }

    private byte[] answer(InputStream question) throws IOException {
        List<String> options = List.of(readText(question).split("\n"));
        List<JavaFileObject> sources = new ArrayList<>();
        while (question.available() > 0) {
            String name = readText(question);
            if (name.endsWith(".java")) {
                sources.add(new Source(name, readText(question)));
            } else {
                new File(name).getParentFile().mkdirs();
                try (OutputStream jar = new FileOutputStream(name)) {
                    jar.write(readBlob(question));
                }
            }
        }
        boolean compiled = compile(options, sources);
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        writeBlob(answer, report.toString().getBytes(StandardCharsets.UTF_8));
        if (compiled) {
            writeBlob(answer, jar());
        }
        return answer.toByteArray();
    }

    private boolean compile(List<String> options, List<JavaFileObject> sources) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter asides = new StringWriter();
        try (Files files = new Files(javac.getStandardFileManager(this, Locale.ROOT, null))) {
            try {
                task = (JavacTask) javac.getTask(asides, files, this, options, null, sources);
            } catch (IllegalArgumentException refusal) {
                say("refused", refusal.getMessage());
                return false;
            }
            task.addTaskListener(this);
            boolean compiled = task.call();
            if (!compiled && !hasErrors) {
                throw new IllegalStateException(asides.toString());
            }
            return compiled;
        }
    }

    private byte[] jar() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
            jar.setLevel(0);
            for (Map.Entry<String, ByteArrayOutputStream> made : classes.entrySet()) {
                ZipEntry entry = new ZipEntry(made.getKey().replace('.', '/') + ".class");
                // The time of day would load the rules of every time zone.
                entry.setTimeLocal(LocalDateTime.of(2020, 1, 1, 0, 0));
                jar.putNextEntry(entry);
                made.getValue().writeTo(jar);
            }
        }
        return bytes.toByteArray();
    }

    private void say(Object... words) {
        for (Object word : words) {
            report.append(String.valueOf(word).replace('\t', ' ').replace('\n', '\r')).append('\t');
        }
        report.setCharAt(report.length() - 1, '\n');
    }

    @Override
    public void report(Diagnostic<? extends JavaFileObject> found) {
        hasErrors |= found.getKind() == Diagnostic.Kind.ERROR;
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

        Source(String name, String text) {
            super(URI.create("source:///" + name), Kind.SOURCE);
            this.name = name;
            this.text = text;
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
