import java.util.Scanner;

public class Digits {
    public static int sum(int number) {
        int sum = 0;
        for (int rest = Math.abs(number); rest > 0; rest /= 10) sum += rest % 10;
        return sum;
    }

    public static void main(String[] args) {
        System.out.println("Your number?");
        int sum = sum(new Scanner(System.in).nextInt());
        System.out.println("Its digits add up to " + sum);
        int roll = ItbRandomizer.nextInt(1, 7);
        System.out.println("The die shows " + roll);
        System.out.println(sum > roll ? "You win" : "You lose");
    }
}
