import java.util.Scanner;

public class Primes {
    static boolean isPrime(int number) {
        for (int divisor = 2; divisor * divisor <= number; divisor++) {
            if (number % divisor == 0) return false;
        }
        return number > 1;
    }

    static int digitSum(int number) {
        int sum = 0;
        while (number > 0) {
            sum += number % 10;
            number /= 10;
        }
        return sum;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int limit = input.nextInt();
        int found = 0;
        for (int i = 2; i < limit; i++) {
            if (isPrime(i) && isPrime(digitSum(i))) {
                System.out.println("Found " + i);
                found++;
            }
        }
        System.out.println("In all: " + found);
    }
}
