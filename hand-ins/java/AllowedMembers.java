package sobremesa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a hand-in may name outside itself. allowed-members.txt is the list, and explains its own form. */
final class AllowedMembers {
    private final Map<String, List<String>> listed = new HashMap<>();

    AllowedMembers(String... sections) throws IOException {
        String text;
        try (InputStream list = AllowedMembers.class.getResourceAsStream("/allowed-members.txt")) {
            text = new String(list.readAllBytes(), UTF_8);
        }
        String section = "";
        for (String line : text.replace("\r", "").replace("\n  ", " ").split("\n")) {
            if (line.startsWith("[")) section = line.substring(1, line.indexOf(']'));
            else if (!line.isEmpty() && !line.startsWith("#") && List.of(sections).contains(section)) add(line);
        }
    }

    private void add(String line) {
        String[] halves = line.split(": ");
        List<String> names = List.of(halves[1].split(" "));
        if (halves[0].endsWith(".")) {
            for (String name : names) listed.put(halves[0] + name, new ArrayList<>(List.of("new", "*")));
        } else {
            listed.putIfAbsent(halves[0], new ArrayList<>());
            listed.get(halves[0]).addAll(names);
        }
    }

    /** By the line of the class that it is asked of, or of one from which that class has it. */
    boolean allows(Member member) {
        Class<?> owner = typeOf(member.owner);
        if (owner == null) return false;
        if (lists(owner, member)) return true;
        if (member.isConstructor()) return false;
        for (Class<?> type : lineage(owner)) if (lists(type, member) && handsDown(type, member)) return true;
        return false;
    }

    /** Whether a class that extends or implements this member's owner inherits it. */
    static boolean isInherited(Member member) {
        for (Class<?> type : lineage(typeOf(member.owner))) if (handsDown(type, member)) return true;
        return false;
    }

    /** Whether its owner itself has this public method or constructor. */
    static boolean exists(Member member) {
        Class<?> owner = typeOf(member.owner);
        if (!member.isConstructor()) return handsDown(owner, member);
        for (Constructor<?> constructor : owner.getConstructors()) {
            if (descriptor(void.class, constructor.getParameterTypes()).equals(member.descriptor)) return true;
        }
        return false;
    }

    private boolean lists(Class<?> type, Member member) {
        if (Throwable.class.isAssignableFrom(type) && type.getName().startsWith("java.")) return true;
        List<String> names = listed.getOrDefault(type.getName(), listed.get(type.getPackageName() + ".*"));
        if (names == null) return false;
        if (member.isConstructor() ? names.contains("new") : names.contains("*")) return true;
        for (String name : names) {
            if (name.contains("(") ? member.call().startsWith(name) : name.equals(member.name)) return true;
        }
        return false;
    }

    private static boolean handsDown(Class<?> type, Member member) {
        if (member.isField()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(member.name) && !Modifier.isPrivate(field.getModifiers())) return true;
            }
            return false;
        }
        for (Method method : type.getDeclaredMethods()) {
            int access = method.getModifiers();
            if (!method.getName().equals(member.name) || Modifier.isPrivate(access)) continue;
            if (type.isInterface() && Modifier.isStatic(access)) continue;
            if (descriptor(method.getReturnType(), method.getParameterTypes()).equals(member.descriptor)) return true;
        }
        return false;
    }

    private static String descriptor(Class<?> result, Class<?>[] parameters) {
        return MethodType.methodType(result, parameters).toMethodDescriptorString();
    }

    private static List<Class<?>> lineage(Class<?> type) {
        List<Class<?>> types = new ArrayList<>();
        if (type == null) return types;
        types.add(type);
        types.addAll(lineage(type.isInterface() ? Object.class : type.getSuperclass()));
        for (Class<?> implemented : type.getInterfaces()) types.addAll(lineage(implemented));
        return types;
    }

    /** Null if neither the JDK nor this harness has it. It is not initialised. */
    private static Class<?> typeOf(String name) {
        if (name.startsWith("[")) return Object.class;
        try {
            return Class.forName(name.replace('/', '.'), false, AllowedMembers.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError missing) {
            return null;
        }
    }
}
