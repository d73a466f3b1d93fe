package sobremesa;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Follows a program from where it starts, and checks each member that it names against the list.
 * Every method that is not reached is hollowed, so a way in that was overlooked runs nothing unchecked.
 */
final class Inspection {
    private final Map<String, ClassFile> classes;
    private final AllowedMembers allowed;
    private final Report report;
    private final Set<ClassFile> reached = new LinkedHashSet<>();
    private final Set<ClassFile.Part> checked = new HashSet<>();
    private final Set<ClassFile.Constant> followed = Collections.newSetFromMap(new IdentityHashMap<>());
    /** Signatures, each also after the name of every class in which it may be found. */
    private final Set<String> called = new HashSet<>();
    private final Set<String> refused = new HashSet<>();

    Inspection(Map<String, ClassFile> classes, AllowedMembers allowed, Report report) {
        this.classes = classes;
        this.allowed = allowed;
        this.report = report;
    }

    /** Reports what is refused. */
    boolean passes(List<Member> starts) throws IOException {
        for (Member start : starts) call(start);
        for (int before = -1; before < checked.size(); ) {
            before = checked.size();
            for (ClassFile type : List.copyOf(reached)) {
                for (ClassFile.Part method : type.methods) {
                    if (method.code() == null || checked.contains(method) || !isCalled(type, method)) continue;
                    checked.add(method);
                    check(type, new Code(type, method.code()));
                }
            }
        }
        for (ClassFile type : reached) checkInterfaces(type);
        for (ClassFile type : classes.values()) {
            for (ClassFile.Part method : type.methods) {
                if (method.code() != null && !checked.contains(method)) new Code(type, method.code()).hollow();
            }
        }
        return refused.isEmpty();
    }

    private boolean isCalled(ClassFile type, ClassFile.Part method) {
        Member member = method.member();
        // The JDK calls an enum's values() by reflection.
        if (member.name.equals("<clinit>") || member.name.equals("values")) return true;
        if (member.isConstructor() || (method.access & (Modifier.STATIC | Modifier.PRIVATE)) != 0) {
            return called.contains(type.name() + " " + member.signature());
        }
        if (called.contains(member.signature())) return true;
        // It also calls whatever overrides a method of its own, in this class or for one that extends it.
        for (ClassFile heir : reached) {
            if (lineage(heir.name()).contains(type.name()) && !inherited(member.of(heir.name())).isEmpty()) return true;
        }
        return false;
    }

    private void check(ClassFile type, Code code) throws IOException {
        for (int offset : code.uses()) {
            List<Member> outside = new ArrayList<>();
            follow(type, type.pool.get(code.indexAt(offset)), outside);
            for (Member member : outside) if (!allowed.allows(member)) refuse(type, code.lineAt(offset), member);
        }
    }

    /** An interface of the program's own could otherwise give another name to a method inherited from the JDK. */
    private void checkInterfaces(ClassFile type) throws IOException {
        Set<String> interfaces = lineage(type.name());
        ClassFile ancestor = type;
        while (ancestor != null && interfaces.remove(ancestor.name())) ancestor = classes.get(ancestor.superclass());
        interfaces.retainAll(classes.keySet());
        for (String name : interfaces) {
            for (ClassFile.Part method : classes.get(name).methods) {
                for (Member member : inherited(method.member().of(type.name()))) {
                    if (!allowed.allows(member)) refuse(type, 0, member);
                }
            }
        }
    }

    /** Reaches what a constant names in the program, and collects what it names outside. */
    private void follow(ClassFile type, ClassFile.Constant constant, List<Member> outside) {
        if (!followed.add(constant)) return;
        switch (constant.tag) {
            case ClassFile.CLASS:
                reach(type.text(constant.first()));
                break;
            case ClassFile.FIELD:
            case ClassFile.METHOD:
            case ClassFile.INTERFACE_METHOD:
                outside.addAll(call(type.member(constant)));
                break;
            case ClassFile.HANDLE:
                follow(type, type.pool.get(constant.first()), outside);
                break;
            case ClassFile.DYNAMIC:
            case ClassFile.INVOKE_DYNAMIC:
                // A lambda is an object of the interface that this gives.
                String descriptor = type.member(constant).descriptor;
                if (descriptor.contains(")L")) {
                    reach(descriptor.substring(descriptor.indexOf(")L") + 2, descriptor.length() - 1));
                }
                for (ClassFile.Constant part : type.bootstrapOf(constant)) follow(type, part, outside);
                break;
            default:
        }
    }

    /** Gives the members outside the program that this may turn out to be. */
    private List<Member> call(Member member) {
        called.add(member.signature());
        if (!classes.containsKey(member.owner)) return List.of(member);
        reach(member.owner);
        for (String name : lineage(member.owner)) called.add(name + " " + member.signature());
        Set<ClassFile> searched = new HashSet<>();
        ClassFile type = classes.get(member.owner);
        for (; type != null && searched.add(type); type = classes.get(type.superclass())) {
            if (type.declares(member)) return List.of();
        }
        return inherited(member);
    }

    private void reach(String name) {
        for (String each : lineage(name)) if (classes.containsKey(each)) reached.add(classes.get(each));
    }

    /** The same member in each of its owner's supertypes from outside that has it. */
    private List<Member> inherited(Member member) {
        List<Member> found = new ArrayList<>();
        for (String name : lineage(member.owner)) {
            if (!classes.containsKey(name) && AllowedMembers.isInherited(member.of(name))) found.add(member.of(name));
        }
        return found;
    }

    /** A class and its supertypes, as far as the first from outside on each branch. */
    private Set<String> lineage(String name) {
        List<String> names = new ArrayList<>(List.of(name));
        for (int i = 0; i < names.size(); i++) {
            if (!classes.containsKey(names.get(i))) continue;
            for (String parent : classes.get(names.get(i)).supertypes()) if (!names.contains(parent)) names.add(parent);
        }
        return new HashSet<>(names);
    }

    private void refuse(ClassFile type, int line, Member member) throws IOException {
        if (!refused.add(member.toString())) return;
        report.write("refused", member.toString(), "file", type.sourceFile(), "line", line);
    }
}
