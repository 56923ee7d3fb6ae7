package grader;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.Iterator;
import java.util.List;
import java.util.StringTokenizer;

/** Gives requests a fresh folder and arguments of their own. running/setups.py has the format. */
final class Folder {
    /** `files` is the folder that holds the request's own, or "" if it shares the others'. */
    record Setup(boolean steersSeeded, String files, String[] arguments, String[] collect) {
        void lay() throws IOException {
            if (!files.isEmpty()) {
                for (File entry : new File(".").listFiles()) {
                    if (!entry.getName().equals(".grader")) {
                        remove(entry);
                    }
                }
                copy(new File(".grader/given/all"), new File("."));
                copy(new File(".grader/given", files), new File("."));
            }
        }

        void keepResults() {
            for (String name : collect) {
                File kept = new File(new File(".grader/kept", files), name);
                kept.getParentFile().mkdirs();
                new File(name).renameTo(kept);
            }
        }
    }

    private final Iterator<String> lines;

    Folder() throws IOException {
        String text = new String(Plan.take(".grader/setups"), StandardCharsets.UTF_8);
        lines = List.of(text.split("\n")).iterator();
    }

    Setup next() {
        StringTokenizer tokens = new StringTokenizer(lines.next());
        return new Setup(
                (Boolean) Values.read(tokens, boolean.class),
                (String) Values.read(tokens, String.class),
                (String[]) Values.read(tokens, String[].class),
                (String[]) Values.read(tokens, String[].class));
    }

    private static void remove(File entry) throws IOException {
        if (Files.isDirectory(entry.toPath(), LinkOption.NOFOLLOW_LINKS)) {
            for (File inner : entry.listFiles()) {
                remove(inner);
            }
        }
        Files.delete(entry.toPath());
    }

    private static void copy(File source, File target) throws IOException {
        if (source.isDirectory()) {
            target.mkdir();
            for (String name : source.list()) {
                copy(new File(source, name), new File(target, name));
            }
        } else if (source.exists()) {
            Files.write(target.toPath(), Files.readAllBytes(source.toPath()));
        }
    }
}
