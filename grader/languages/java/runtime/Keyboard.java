package grader;

import java.io.InputStream;
import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

/**
 * Standard input, which records each read. `Read` in running/supervisor.py says what is kept.
 *
 * <p>It gives a line at a time, as a terminal does, so one Scanner does not swallow the next one's
 * input. Closing it does nothing.
 */
final class Keyboard {
    static final InputStream STREAM = new Stream();

    private static final int AT_END = -1;
    private static final int MAX_READS = 4096;
    private static final int MAX_READS_AT_END = 200;

    private final byte[] input;
    private final boolean halts;
    private final boolean byWords;
    private final Set<Scanner> scanners = new HashSet<>();
    private final StringBuilder reads = new StringBuilder();
    private int position;
    private int lines;
    private int readCount;
    private int lastPrinted = -1;
    private int lastLine;
    private int readsAtEnd;
    private boolean lineIsOpen;
    // How often the stream has been read, which tells a Scanner of the keyboard from any other.
    int uses;
    // True while the student's own code asks what is waiting. A reader would take it all.
    boolean showsAvailable;
    // What a Scanner last threw for want of input.
    Throwable refusal;

    Keyboard(Plan.Request request, boolean byWords) {
        input = request.input();
        halts = request.haltsWhenWaiting();
        this.byWords = byWords;
    }

    int consumed() {
        return position;
    }

    synchronized String reads() {
        return reads.toString();
    }

    boolean isSpent() {
        return readsAtEnd > 0;
    }

    boolean feeds(Scanner scanner) {
        return scanners.contains(scanner);
    }

    /** Whether one Scanner may be holding words of a line that another then waited for. */
    boolean lostWords() {
        return scanners.size() > 1 && new String(input).strip().matches("(?s).*\\S[ \t]+\\S.*");
    }

    /** A Scanner that answers from a line typed earlier still ends a prompt. */
    void noteAnswer(Scanner scanner, int usesBefore) {
        if (uses != usesBefore) {
            scanners.add(scanner);
        }
        if (feeds(scanner)) {
            record(0);
        }
    }

    private synchronized void record(int line) {
        int printed = Run.current.output.size();
        if (readCount < MAX_READS && (printed != lastPrinted || (line != 0 && line != lastLine))) {
            reads.append(' ').append(printed).append(' ').append(line).append(" 0");
            readCount++;
            lastPrinted = printed;
            lastLine = line;
        }
    }

    private int read(byte[] bytes, int start, int room) {
        Run.current.checkAlive();
        uses++;
        if (position == input.length) {
            return readAtEnd();
        }
        record(lineIsOpen ? 0 : ++lines);
        int end = position + 1;
        while (end < input.length && end - position < room && !breaksAt(end)) {
            end++;
        }
        int count = end - position;
        System.arraycopy(input, position, bytes, start, count);
        position = end;
        lineIsOpen = input[end - 1] != '\n';
        return count;
    }

    private boolean breaksAt(int end) {
        byte last = input[end - 1];
        return last == '\n' || (byWords && (last == ' ' || last == '\t') && input[end] > ' ');
    }

    private int readAtEnd() {
        if (lineIsOpen) {
            // This only finds where the last line stops.
            lineIsOpen = false;
            return -1;
        }
        record(AT_END);
        // A loop that asks again after any error would go on until the time limit.
        if (halts || ++readsAtEnd > MAX_READS_AT_END) {
            throw Run.current.end("end-of-input");
        }
        return -1;
    }

    /** Notes a Scanner's failure to find more, as it reads no further once it has seen the end. */
    void noteNothingLeft(Scanner scanner, int usesBefore, Throwable thrown) {
        if (uses != usesBefore) {
            scanners.add(scanner);
        }
        if (feeds(scanner) && position == input.length) {
            refusal = thrown;
            lineIsOpen = false;
            readAtEnd();
        }
    }

    private static final class Stream extends InputStream {
        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
        }

        @Override
        public int read(byte[] bytes, int start, int room) {
            return room == 0 ? 0 : Run.current.keyboard.read(bytes, start, room);
        }

        @Override
        public int available() {
            Keyboard keyboard = Run.current.keyboard;
            return keyboard.showsAvailable ? keyboard.input.length - keyboard.position : 0;
        }
    }
}
