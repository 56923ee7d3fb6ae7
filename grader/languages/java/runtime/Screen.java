package grader;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** What a run has written to one stream, up to a limit. */
final class Screen {
    // They follow the current run, as a logger of the library keeps the first stream that it saw.
    static final OutputStream OUTPUT = new Stream(false);
    static final OutputStream ERRORS = new Stream(true);

    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private final long limit;
    // What the calls of a table print is of no interest, however much it is.
    boolean discards;

    Screen(long limit) {
        this.limit = limit;
    }

    int size() {
        return written.size();
    }

    byte[] bytes() {
        return written.toByteArray();
    }

    void write(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        write(bytes, 0, bytes.length);
    }

    void write(byte[] bytes, int start, int length) {
        Run.current.checkAlive();
        if (!discards) {
            int room = (int) Math.min(length, Math.max(0, limit - written.size()));
            written.write(bytes, start, room);
            if (room < length) {
                throw Run.current.end("flood");
            }
        }
    }

    private static final class Stream extends OutputStream {
        private final boolean isErrors;

        Stream(boolean isErrors) {
            this.isErrors = isErrors;
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            (isErrors ? Run.current.errors : Run.current.output).write(bytes, start, length);
        }
    }
}
