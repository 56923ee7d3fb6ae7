public class PiggyBank {
    private int cents;

    public void add(int amount) {
        cents += amount;
    }

    public void spend(int amount) {
        if (amount > cents) {
            throw new IllegalArgumentException("not enough saved");
        }
        cents -= amount;
    }

    public int getCents() {
        return cents;
    }
}
