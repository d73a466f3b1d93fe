package sobremesa;

import java.util.List;
import java.util.StringJoiner;

/** A field, a method or a constructor, as a class file names it. */
final class Member {
    private static final String PRIMITIVE_LETTERS = "BCDFIJSZV";
    private static final List<String> PRIMITIVES =
        List.of("byte", "char", "double", "float", "int", "long", "short", "boolean", "void");

    final String owner;
    final String name;
    final String descriptor;

    Member(String owner, String name, String descriptor) {
        this.owner = owner;
        this.name = name;
        this.descriptor = descriptor;
    }

    Member of(String otherOwner) {
        return new Member(otherOwner, name, descriptor);
    }

    boolean isField() {
        return !descriptor.startsWith("(");
    }

    boolean isConstructor() {
        return name.equals("<init>");
    }

    /** Tells it from the other members of its class. */
    String signature() {
        return name + " " + descriptor;
    }

    /** As "getCardText(int)", "new(String)" or "out". */
    String call() {
        if (isField()) return name;
        return (isConstructor() ? "new" : name) + "(" + types(descriptor.substring(1, descriptor.indexOf(')'))) + ")";
    }

    String returnType() {
        return types(descriptor.substring(descriptor.indexOf(')') + 1));
    }

    /** As "java.lang.System.getenv(String)" or "new java.io.File(String)". */
    @Override
    public String toString() {
        String type = owner.replace('/', '.');
        return isConstructor() ? "new " + type + call().substring("new".length()) : type + "." + call();
    }

    private static String types(String descriptors) {
        StringJoiner names = new StringJoiner(", ");
        for (int at = 0; at < descriptors.length(); at++) {
            String brackets = "";
            for (; descriptors.charAt(at) == '['; at++) brackets += "[]";
            int primitive = PRIMITIVE_LETTERS.indexOf(descriptors.charAt(at));
            String type = primitive >= 0
                ? PRIMITIVES.get(primitive)
                : descriptors.substring(at + 1, at = descriptors.indexOf(';', at));
            names.add(type.substring(type.lastIndexOf('/') + 1) + brackets);
        }
        return names.toString();
    }
}
