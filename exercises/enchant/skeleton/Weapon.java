public class Weapon {
    public Weapon(String name, String epithet, int minDamage, int maxDamage, double speed) {
    }

    public String stats() {
        return "";
    }
}
