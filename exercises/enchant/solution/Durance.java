public class Durance {
    private final Weapon[] weapons;
    private final MagicBook book;

    public Durance(Weapon weapon) {
        weapons = new Weapon[] {weapon};
        book = new MagicBook(1);
    }

    public Durance(Weapon[] weapons) {
        this.weapons = weapons;
        book = new MagicBook(3);
    }

    public void enchant() {
        enchant(0);
    }

    public String describeWeapon() {
        return weapons[0].stats();
    }

    public void enchant(int index) {
        book.cast(weapons[index]);
    }

    public String describeWeapon(int index) {
        return weapons[index].hardStats();
    }
}
