package grader;

import java.util.InputMismatchException;
import java.util.NoSuchElementException;
import java.util.Scanner;

/** Stands in for the methods of Scanner that answer a prompt. See Rewriter. */
public final class Scanners {
    private enum Wanted {
        WORD,
        LINE,
        INT,
        LONG,
        SHORT,
        BYTE,
        DOUBLE,
        FLOAT,
        BOOLEAN,
        HAS_INT,
        HAS_DOUBLE
    }

    private Scanners() {}

    private static Object ask(Scanner scanner, Wanted wanted) {
        Keyboard keyboard = Run.current.keyboard;
        int uses = keyboard.uses;
        try {
            Object answer = answer(scanner, wanted);
            // Skipping what is left of a line answers no prompt.
            if (keyboard.uses != uses || !answer.equals("")) {
                keyboard.noteAnswer(scanner, uses);
            }
            return answer;
        } catch (InputMismatchException mismatch) {
            keyboard.noteAnswer(scanner, uses);
            throw mismatch;
        } catch (NoSuchElementException nothing) {
            keyboard.noteNothingLeft(scanner, uses, nothing);
            throw nothing;
        }
    }

    private static Object answer(Scanner scanner, Wanted wanted) {
        return switch (wanted) {
            case WORD -> scanner.next();
            case LINE -> scanner.nextLine();
            case INT -> scanner.nextInt();
            case LONG -> scanner.nextLong();
            case SHORT -> scanner.nextShort();
            case BYTE -> scanner.nextByte();
            case DOUBLE -> scanner.nextDouble();
            case FLOAT -> scanner.nextFloat();
            case BOOLEAN -> scanner.nextBoolean();
            case HAS_INT -> scanner.hasNextInt();
            case HAS_DOUBLE -> scanner.hasNextDouble();
        };
    }

    public static String next(Scanner scanner) {
        return (String) ask(scanner, Wanted.WORD);
    }

    public static String nextLine(Scanner scanner) {
        return (String) ask(scanner, Wanted.LINE);
    }

    public static int nextInt(Scanner scanner) {
        return (Integer) ask(scanner, Wanted.INT);
    }

    public static long nextLong(Scanner scanner) {
        return (Long) ask(scanner, Wanted.LONG);
    }

    public static short nextShort(Scanner scanner) {
        return (Short) ask(scanner, Wanted.SHORT);
    }

    public static byte nextByte(Scanner scanner) {
        return (Byte) ask(scanner, Wanted.BYTE);
    }

    public static double nextDouble(Scanner scanner) {
        return (Double) ask(scanner, Wanted.DOUBLE);
    }

    public static float nextFloat(Scanner scanner) {
        return (Float) ask(scanner, Wanted.FLOAT);
    }

    public static boolean nextBoolean(Scanner scanner) {
        return (Boolean) ask(scanner, Wanted.BOOLEAN);
    }

    public static boolean hasNextInt(Scanner scanner) {
        return (Boolean) ask(scanner, Wanted.HAS_INT);
    }

    public static boolean hasNextDouble(Scanner scanner) {
        return (Boolean) ask(scanner, Wanted.HAS_DOUBLE);
    }

    public static void close(Scanner scanner) {
        if (!Run.current.keyboard.feeds(scanner)) {
            scanner.close();
        }
    }
}
