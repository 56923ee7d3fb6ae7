public class Main {
    public static String dollars(int cents) {
        return "";
    }

    public static int doublings(int cents, int goal) {
        return 0;
    }

    public static void main(String[] args) {
        // Read commands until the user types quit.
    }
}
