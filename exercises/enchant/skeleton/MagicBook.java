public class MagicBook {
    boolean isLost() {
        return ItbRandomizer.nextInt(10) == 0;
    }

    int pickAmong(int missingSpells) {
        return ItbRandomizer.nextInt(missingSpells);
    }
}
