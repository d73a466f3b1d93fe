public class Durance {
    // Simple

    public Durance(Weapon weapon) {
    }

    public void enchant() {
    }

    public String describeWeapon() {
        return "";
    }

    // Hard

    public Durance(Weapon[] weapons) {
    }

    public void enchant(int index) {
    }

    public String describeWeapon(int index) {
        return "";
    }

    public static void main(String[] args) {
        Durance durance = new Durance(new Weapon("Daga", "del Nooblet", 5, 10, 1.2));
        durance.enchant();
        System.out.println(durance.describeWeapon());
    }
}
