import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;

/** Gives random numbers. When your work is marked, another one takes its place and gives those of each case. */
public class ItbRandomizer {
    private static final Random RANDOM = new Random();
    private static final Queue<Integer> FIXED = new ArrayDeque<>();

    /** From origin up to bound, which is left out: nextInt(1, 7) rolls a die. */
    public static int nextInt(int origin, int bound) {
        return FIXED.isEmpty() ? origin + RANDOM.nextInt(bound - origin) : FIXED.remove();
    }

    /** From 0 up to bound, which is left out. */
    public static int nextInt(int bound) {
        return nextInt(0, bound);
    }

    /** Fixes the next numbers, to try an example. Take the call out before you hand in. */
    public static void setNextInts(int... numbers) {
        FIXED.clear();
        for (int number : numbers) FIXED.add(number);
    }
}
