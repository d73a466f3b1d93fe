// package cat.itb.USER.dam.m03.uf1.iterative.practice;

public class SetIMig {
    public static double getCardValue(int card) {
        return 0;
    }

    public static String getCardText(int card) {
        return "";
    }

    public static double playComputerTurn(double userCounter) {
        return 0;
    }

    public static double playUserTurn() {
        return 0;
    }

    public static void main(String[] args) {
    }
}
