public class Digits {
    public static int sum(int number) {
        return 0;
    }

    public static void main(String[] args) {
    }
}
