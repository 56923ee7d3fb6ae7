public class PiggyBank {
    // Add a field, and the methods add, spend and getCents.
}
