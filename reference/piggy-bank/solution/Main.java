import java.util.Random;
import java.util.Scanner;

public class Main {
    public static String dollars(int cents) {
        return String.format("$%.2f", cents / 100.0);
    }

    public static int doublings(int cents, int goal) {
        if (cents >= goal) {
            return 0;
        }
        return 1 + doublings(2 * cents, goal);
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();
        PiggyBank bank = new PiggyBank();
        while (true) {
            System.out.print("Command: ");
            String command = keyboard.next();
            if (command.equals("quit")) {
                break;
            } else if (command.equals("add")) {
                System.out.print("Cents: ");
                bank.add(keyboard.nextInt());
            } else if (command.equals("search")) {
                int found = random.nextInt(6) + 1;
                System.out.println("Found " + found + " cents");
                bank.add(found);
            } else {
                System.out.println("Unknown command");
            }
        }
        System.out.println("Saved " + bank.getCents() + " cents");
    }
}
