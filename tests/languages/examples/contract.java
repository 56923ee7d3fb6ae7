import java.nio.file.*;
import java.util.*;

public class Contract {
    static int runs = 0;

    static int twice(int n) { return 2 * n; }

    static int ask(String prompt) {
        System.out.print(prompt);
        return new Scanner(System.in).nextInt();
    }

    public static void main(String[] args) throws Exception {
        int task = ask("");
        if (task == 1) System.out.println(ask("a: ") + ask("b: "));
        if (task == 2) System.out.println(++runs);
        for (int i = 0; task == 3 && i < 12; i++) System.out.print(new Random().nextInt(6) + 1);
        if (task == 4) {
            System.out.println("bye");
            System.exit(3);
        }
        while (task == 5) continue;
        while (task == 6) System.out.println("again");
        if (task == 7) throw new IllegalStateException();
        if (task == 8) Files.copy(Path.of("in.txt"), Path.of(args[0]));
    }
}
