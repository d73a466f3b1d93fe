import java.util.Scanner;

public class SetIMig {
    private static final double LIMIT = 7.5;
    private static final Scanner KEYBOARD = new Scanner(System.in);

    public static double getCardValue(int card) {
        return card <= 7 ? card : 0.5;
    }

    public static String getCardText(int card) {
        if (card == 8) return "sota";
        if (card == 9) return "cavall";
        if (card == 10) return "rei";
        return String.valueOf(card);
    }

    public static double playComputerTurn(double userCounter) {
        double total = 0;
        while (total < userCounter) {
            int card = ItbRandomizer.nextInt(1, 11);
            System.out.println("L'ordinador ha tret un: " + getCardText(card));
            total += getCardValue(card);
        }
        return total;
    }

    public static double playUserTurn() {
        double total = 0;
        while (true) {
            int card = ItbRandomizer.nextInt(1, 11);
            System.out.println("T'ha sortit la carta: " + getCardText(card));
            total += getCardValue(card);
            if (total > LIMIT) return total;
            System.out.println("Resultat actual: " + total);
            System.out.println("Vols seguir jugant?");
            if (KEYBOARD.nextInt() == 0) return total;
        }
    }

    public static void main(String[] args) {
        double user = playUserTurn();
        if (user > LIMIT) {
            System.out.println("T'has passat.");
            return;
        }
        System.out.println("El teu resultat és: " + user);
        double computer = playComputerTurn(user);
        if (computer > LIMIT) {
            System.out.println("L'ordinador s'ha passat");
            System.out.println("Has guanyat!!!");
        } else {
            System.out.println("El resultat de l'ordinador és: " + computer);
            System.out.println("Guanya la banca");
        }
    }
}
