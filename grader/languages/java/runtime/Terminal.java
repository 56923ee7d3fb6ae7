package grader;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;

/** Stands in for Console, and holds the other ways past System.in and System.out. */
public final class Terminal implements Flushable {
    private final BufferedReader reader =
            new BufferedReader(new InputStreamReader(Keyboard.STREAM));
    private final PrintWriter writer = new PrintWriter(Screen.OUTPUT, true);

    public Reader reader() {
        return reader;
    }

    public PrintWriter writer() {
        return writer;
    }

    public Terminal printf(String format, Object... values) {
        writer.printf(format, values);
        return this;
    }

    public Terminal format(String format, Object... values) {
        return printf(format, values);
    }

    public String readLine() throws IOException {
        return readLine("");
    }

    public String readLine(String format, Object... values) throws IOException {
        printf(format, values);
        return reader.readLine();
    }

    public char[] readPassword() throws IOException {
        return readPassword("");
    }

    public char[] readPassword(String format, Object... values) throws IOException {
        String line = readLine(format, values);
        return line == null ? null : line.toCharArray();
    }

    @Override
    public void flush() {
        writer.flush();
    }

    /** For `new FileInputStream(FileDescriptor.in)`. */
    public static class Input extends FileInputStream {
        private boolean isKeyboard;

        public Input(String name) throws FileNotFoundException {
            super(name);
        }

        public Input(File file) throws FileNotFoundException {
            super(file);
        }

        public Input(FileDescriptor descriptor) {
            super(descriptor);
            isKeyboard = descriptor == FileDescriptor.in;
        }

        @Override
        public int read() throws IOException {
            return isKeyboard ? Keyboard.STREAM.read() : super.read();
        }

        @Override
        public int read(byte[] bytes) throws IOException {
            return read(bytes, 0, bytes.length);
        }

        @Override
        public int read(byte[] bytes, int start, int room) throws IOException {
            return isKeyboard
                    ? Keyboard.STREAM.read(bytes, start, room)
                    : super.read(bytes, start, room);
        }

        @Override
        public byte[] readAllBytes() throws IOException {
            return isKeyboard ? Keyboard.STREAM.readAllBytes() : super.readAllBytes();
        }
    }

    /** For `new FileOutputStream(FileDescriptor.out)`, which is a common way to print UTF-8. */
    public static class Output extends FileOutputStream {
        private OutputStream screen;

        public Output(String name) throws FileNotFoundException {
            super(name);
        }

        public Output(String name, boolean appends) throws FileNotFoundException {
            super(name, appends);
        }

        public Output(File file) throws FileNotFoundException {
            super(file);
        }

        public Output(File file, boolean appends) throws FileNotFoundException {
            super(file, appends);
        }

        public Output(FileDescriptor descriptor) {
            super(descriptor);
            if (descriptor == FileDescriptor.out || descriptor == FileDescriptor.err) {
                screen = descriptor == FileDescriptor.out ? Screen.OUTPUT : Screen.ERRORS;
            }
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value});
        }

        @Override
        public void write(byte[] bytes) throws IOException {
            write(bytes, 0, bytes.length);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (screen == null) {
                super.write(bytes, start, length);
            } else {
                screen.write(bytes, start, length);
            }
        }
    }
}
