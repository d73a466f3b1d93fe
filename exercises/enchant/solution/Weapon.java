import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

public class Weapon {
    private final String name;
    private final String epithet;
    private final int minDamage;
    private final int maxDamage;
    private final double speed;
    /** In the order in which they were cast. */
    final List<Spell> enchantments = new ArrayList<>();

    public Weapon(String name, String epithet, int minDamage, int maxDamage, double speed) {
        this.name = name;
        this.epithet = epithet;
        this.minDamage = minDamage;
        this.maxDamage = maxDamage;
        this.speed = speed;
    }

    public String stats() {
        return sheet(speed);
    }

    String hardStats() {
        double hardSpeed = enchantments.contains(Spell.AGILITY) ? speed + Spell.POINTS / 10.0 : speed;
        double dps = (minDamage + maxDamage) / 2.0 / hardSpeed;
        return sheet(hardSpeed) + String.format(Locale.ROOT, "\n%.2f DPS", dps);
    }

    private String sheet(double shownSpeed) {
        StringBuilder sheet = new StringBuilder(name);
        for (Spell spell : enchantments) sheet.append(" ").append(spell.prefix);
        sheet.append(" " + epithet);
        sheet.append("\n" + minDamage + " - " + maxDamage + " daño de ataque");
        sheet.append(String.format(Locale.ROOT, "\n%.1f velocidad de ataque", shownSpeed));
        for (Spell spell : enchantments) sheet.append("\n+" + Spell.POINTS + " " + spell.attribute);
        return sheet.toString();
    }
}
