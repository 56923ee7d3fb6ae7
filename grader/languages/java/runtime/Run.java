package grader;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** One request: its thread, its streams and how it ended. */
final class Run implements Runnable {
    /** Unwinds the student's threads, once their run has been reported. */
    static final class Over extends Error {
        private static final long serialVersionUID = 1;

        Over() {
            super(null, null, false, false);
        }
    }

    private static final long STACK_BYTES = 8 << 20;
    private static final int MAX_ANSWER_BYTES = 4 << 20;
    private static final int POLL_MILLIS = 20;
    private static final int UNWIND_MILLIS = 200;
    // These leave a thread running, or may have broken a class of the library as it was loading.
    private static final List<String> SPOILING = List.of("cpu", "wall", "stack", "memory");
    private static final ThreadGroup THREADS = new ThreadGroup("main");

    static volatile Run current;
    // Given up when the heap is full, so that there is room to say so.
    private static byte[] reserve = new byte[2 << 20];

    final Plan.Request request;
    final Folder.Setup setup;
    final Program program;
    final Steering steering;
    final Keyboard keyboard;
    final Screen output;
    final Screen errors;
    final Screen answers = new Screen(MAX_ANSWER_BYTES);
    final Stopwatch stopwatch;
    final List<Thread> shutdownHooks = new ArrayList<>();
    volatile String ending;

    private final CountDownLatch ended = new CountDownLatch(1);
    private final CountDownLatch released = new CountDownLatch(1);
    private Program.Task task;
    private int status;
    private String detail = "";
    private String lastWords = "";

    Run(Plan plan, Plan.Request request, Folder.Setup setup, Program program, boolean byWords) {
        this.setup = setup;
        this.request = request;
        this.program = program;
        steering = new Steering(request, setup.steersSeeded());
        keyboard = new Keyboard(request, byWords);
        output = new Screen(plan.outputBytes);
        errors = new Screen(plan.outputBytes);
        stopwatch = new Stopwatch(plan, request.function() >= 0);
    }

    void carryOut(Program.Task task) throws InterruptedException {
        this.task = task;
        current = this;
        System.setIn(Keyboard.STREAM);
        System.setOut(new PrintStream(Screen.OUTPUT, false, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(Screen.ERRORS, false, StandardCharsets.UTF_8));
        Thread thread = new Thread(THREADS, this, "main", STACK_BYTES);
        thread.setContextClassLoader(program.newLoader(task.libraries()));
        thread.start();
        try {
            while (!ended.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                String passed = stopwatch.limitPassed(threads());
                if (passed != null) {
                    settle(passed, 0, "", "");
                }
            }
        } catch (OutOfMemoryError error) {
            runOutOfMemory();
        }
        stopwatch.stop();
    }

    @Override
    public void run() {
        try {
            task.perform(this, Thread.currentThread().getContextClassLoader());
            settle("finished", 0, "", "");
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }

    /** Ends the run for what is a limit passed, and no exception that a step or a test can meet. */
    void endIfFatal(Throwable thrown) {
        if (!Failures.ending(thrown, keyboard).equals("exception")) {
            fail(thrown);
        }
        checkAlive();
    }

    void answer(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) {
            Values.write(value, line);
        }
        answers.write(line.append('\n').toString());
    }

    private void fail(Throwable thrown) {
        try {
            if (thrown instanceof OutOfMemoryError || thrown.getCause() instanceof OutOfMemoryError) {
                reserve = null;
            }
            if (ending == null) {
                Throwable cause = Failures.unwrapped(thrown);
                String place = Failures.place(cause, program);
                settle(Failures.ending(cause, keyboard), 1, place, Failures.describe(cause));
            }
        } catch (OutOfMemoryError again) {
            runOutOfMemory();
        }
    }

    private void runOutOfMemory() {
        reserve = null;
        settle("memory", 0, "", "");
    }

    private synchronized void settle(String ending, int status, String detail, String lastWords) {
        if (this.ending == null) {
            this.status = status;
            this.detail = detail;
            this.lastWords = lastWords;
            this.ending = ending;
            ended.countDown();
        }
    }

    /** Ends the run from within. No catch or finally of the student's runs before the report. */
    Over end(String ending, int status, String detail) {
        settle(ending, status, detail, "");
        while (released.getCount() > 0) {
            try {
                released.await();
            } catch (InterruptedException interruption) {
                continue;
            }
        }
        return new Over();
    }

    Over end(String ending) {
        return end(ending, 0, "");
    }

    /** Stops a thread that goes on printing, reading or drawing after the end. */
    void checkAlive() {
        if (ending != null) {
            throw end(ending);
        }
    }

    Over exit(int status) {
        while (!shutdownHooks.isEmpty()) {
            shutdownHooks.remove(0).run();
        }
        return end("exit", status & 255, "");
    }

    static Thread[] threads() {
        Thread[] found = new Thread[THREADS.activeCount() + 8];
        return Arrays.copyOf(found, THREADS.enumerate(found));
    }

    /** Lets the threads unwind, and says whether the JVM is fit for another run. */
    boolean release() throws InterruptedException {
        if (SPOILING.contains(ending)) {
            return false;
        }
        released.countDown();
        for (Thread thread : threads()) {
            thread.join(thread.getName().equals("main") ? UNWIND_MILLIS : 1);
        }
        return threads().length == 0;
    }

    void report(OutputStream channel) throws IOException {
        byte[][] blobs = {
            output.bytes(),
            Failures.withoutOurFrames(errors.bytes(), lastWords),
            answers.bytes(),
            detail.getBytes(StandardCharsets.UTF_8)
        };
        StringBuilder line = new StringBuilder(ending);
        long[] numbers = {
            status, stopwatch.micros(), steering.draws, steering.seedings, 0, keyboard.consumed()
        };
        for (long number : numbers) {
            line.append(' ').append(number);
        }
        for (byte[] blob : blobs) {
            line.append(' ').append(blob.length);
        }
        channel.write(line.append(keyboard.reads()).append('\n').toString().getBytes());
        for (byte[] blob : blobs) {
            channel.write(blob);
        }
        channel.flush();
    }
}
