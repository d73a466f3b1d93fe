import java.util.Scanner;

// No package, a Scanner for each question, printf, static totals, and the old randomizer pasted in.
// The turns sum up, with spare lines and spaces. It is not "class Joc {".
public class SetIMig {
    private static double user, bank;

    public static void main(String... args) throws Exception {
        ItbRandomizer.setNextInts(5, 8, 5, 4);
        if (playUserTurn() <= 7.5) playComputerTurn(user);
        System.exit(0);
    }

    public static double playUserTurn() {
        while (true) {
            int card = ItbRandomizer.nextInt(10) + 1;
            user += getCardValue(card);
            System.out.printf("%nT'ha sortit la carta: %s  \r\n", getCardText(card));
            if (user > 7.5) {
                System.out.println("T'has passat.");
                return user;
            }
            System.out.printf("Resultat actual: %.1f%n", user);
            System.out.print("Vols seguir jugant? ");
            if (new Scanner(System.in).nextLine().equals("0")) {
                System.out.printf("El teu resultat és: %.1f%n%n", user);
                return user;
            }
        }
    }

    public static double playComputerTurn(double userCounter) {
        do {
            int card = ItbRandomizer.nextInt(10) + 1;
            bank += getCardValue(card);
            System.out.println("L'ordinador ha tret un: " + getCardText(card));
        } while (bank < userCounter);
        if (bank > 7.5) System.out.print("L'ordinador s'ha passat\nHas guanyat!!!");
        else System.out.printf("El resultat de l'ordinador és: %.1f\nGuanya la banca", bank);
        return bank;
    }

    public static double getCardValue(int card) {
        return card <= 7 ? card : 0.5;
    }

    public static String getCardText(int card) {
        return card <= 7 ? String.valueOf(card) : new String[] {"sota", "cavall", "rei"}[card - 8];
    }
}

class ItbRandomizer {
    static void setNextInts(int... values) {}

    static int nextInt(int bound) {
        return (int) (Math.random() * bound);
    }
}
