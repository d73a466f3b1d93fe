package cat.itb.student.dam.m03.uf1.iterative.practice;

import java.util.Scanner;

/** One static Scanner, and main sums up. */
public class SetIMig {
    static Scanner scanner = new Scanner(System.in);

    public static double getCardValue(int card) {
        return card > 7 ? 0.5 : card;
    }

    public static String getCardText(int card) {
        if (card == 8) return "sota";
        if (card == 9) return "cavall";
        if (card == 10) return "rei";
        return "" + card;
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
        double counter = 0;
        do {
            int card = ItbRandomizer.nextInt(1, 11);
            System.out.println("T'ha sortit la carta: " + getCardText(card));
            counter += getCardValue(card);
            if (counter > 7.5) break;
            System.out.println("Resultat actual: " + counter);
            System.out.println("Vols seguir jugant?");
        } while (scanner.nextInt() == 1);
        return counter;
    }

    public static void main(String[] args) {
        double user = playUserTurn();
        if (user > 7.5) {
            System.out.println("T'has passat.");
            return;
        }
        System.out.println("El teu resultat és: " + user);
        double bank = playComputerTurn(user);
        if (bank > 7.5) {
            System.out.println("L'ordinador s'ha passat");
            System.out.println("Has guanyat!!!");
        } else {
            System.out.println("El resultat de l'ordinador és: " + bank);
            System.out.println("Guanya la banca");
        }
    }
}
