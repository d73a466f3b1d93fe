public enum Spell {
    ICE("Gélida", "daño del hielo"),
    FIRE("Infernal", "daño del fuego"),
    LIFESTEAL("Vampírica", "robo de vida"),
    AGILITY("Rápida", "agilidad"),
    STRENGTH("Furiosa", "fuerza");

    static final int POINTS = 5;

    final String prefix;
    final String attribute;

    Spell(String prefix, String attribute) {
        this.prefix = prefix;
        this.attribute = attribute;
    }
}
