import java.util.ArrayList;
import java.util.List;

public class MagicBook {
    private final int room;

    MagicBook(int room) {
        this.room = room;
    }

    void cast(Weapon weapon) {
        List<Spell> held = weapon.enchantments;
        if (!held.isEmpty() && ItbRandomizer.nextInt(10) == 0) {
            held.remove(held.size() - 1);
            return;
        }
        List<Spell> missing = new ArrayList<>(List.of(Spell.values()));
        missing.removeAll(held);
        Spell spell = missing.get(ItbRandomizer.nextInt(missing.size()));
        if (held.size() == room) held.remove(room - 1);
        held.add(spell);
    }
}
