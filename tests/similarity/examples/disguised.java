package lab;
import java.util.*;
class Main
{
  public static void main(final String[] a)
  {
    int top, n, k;
    Scanner sc = new Scanner(System.in);
    top = sc.nextInt();
    long spare = 99L;
    n = 0;
    k = 2;
    while (top > k)
    {
      if (ok(k) && ok(add(k))) { System.out.println("One is " + k); n = n + 1; }
      k += 1;
    }
    System.out.println("Count = " + n);
  }
  private static int neverUsed(int x) { return x * x - 1; }
  private static int add(int x) { int s = 0; for (; x > 0; x = x / 10) s = s + x % 10; return s; }
  private static boolean ok(int x)
  {
    int d = 2;
    while (x >= d * d) { if (x % d == 0) { return false; } ++d; }
    return 1 < x;
  }
}
