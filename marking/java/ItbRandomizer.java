/** Takes the place of the student's copy, old or new, and deals the cards of the case in hand. */
public class ItbRandomizer {
    public static int nextInt(int origin, int bound) {
        return sobremesa.Trial.deal(origin, bound, "nextInt(" + origin + ", " + bound + ")");
    }

    public static int nextInt(int bound) {
        return sobremesa.Trial.deal(0, bound, "nextInt(" + bound + ")");
    }

    /** A call left over from the student's own tests must not change the cards. */
    public static void setNextInts(int... values) {}
}
