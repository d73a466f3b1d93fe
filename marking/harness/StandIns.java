package sobremesa;

/** All of the marker that a hand-in can call: what is behind its ItbRandomizer, and its System.exit. */
public final class StandIns {
    public static int nextInt(int origin, int bound) {
        return Trial.current.draw(origin, bound, "nextInt(" + origin + ", " + bound + ")");
    }

    public static int nextInt(int bound) {
        return Trial.current.draw(0, bound, "nextInt(" + bound + ")");
    }

    /** A call left over from the student's own tests must not change the numbers. */
    public static void setNextInts() {
        Trial.current.calledSetNextInts = true;
    }

    public static void exit(int status) {
        throw Trial.current.stop("exit", Integer.toString(status));
    }
}
