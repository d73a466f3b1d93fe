package sobremesa;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles a hand-in and its cases, so that a case can call a method that should have been public or static. */
final class CaseCompiler {
    private static final int SHOWN = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE | Modifier.STATIC;
    private static final int SYNTHETIC = 0x1000;
    private static final String LITERAL = "\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'";

    private final Program program;
    private final Compiler compiler;
    private final Report report;
    private final String owner;
    private final String simpleName;
    /** For each case, the methods that it calls on an object, though its code calls them on the class. */
    private final Map<Case, Set<String>> onInstance = new HashMap<>();
    /** The exercise's class as the student declared it. */
    private ClassFile declared;

    CaseCompiler(Program program, String className, Report report) {
        this.program = program;
        this.report = report;
        compiler = new Compiler(program);
        owner = className.replace('.', '/');
        simpleName = className.substring(className.lastIndexOf('.') + 1);
    }

    /** Tells whether the hand-in does. A case that does not is reported, and left out of the program. */
    boolean compiles(List<Compiler.Source> sources, List<Case> cases) throws IOException {
        // Most hand-ins need no allowance, and each run of the compiler is dear.
        List<Compiler.Source> together = new ArrayList<>(sources);
        for (Case each : cases) together.add(each.source(each.code, ""));
        boolean atOnce = compiler.compile(together).isEmpty();
        if (!atOnce && !compiler.compiles(sources, report)) return false;
        declared = program.read(owner);
        if (!atOnce) compileApart(cases);
        List<String> signatures = new ArrayList<>();
        for (ClassFile.Part method : methodsOf(declared)) signatures.add(describe(method));
        report.write("methods", signatures);
        for (Case each : cases) reportLeniencies(each);
        return true;
    }

    private void compileApart(List<Case> cases) throws IOException {
        openPrivateMethods(cases);
        Map<Compiler.Source, Case> left = new LinkedHashMap<>();
        for (Case each : cases) left.put(adapt(each), each);
        // Errors of one kind hide those of the next, so it may take a few rounds.
        while (!left.isEmpty()) {
            List<Diagnostic<? extends JavaFileObject>> errors = compiler.compile(List.copyOf(left.keySet()));
            if (errors.isEmpty()) return;
            int before = left.size();
            for (Diagnostic<? extends JavaFileObject> error : errors) {
                Case failed = left.remove(error.getSource());
                if (failed == null) continue;
                report.write("index", failed.index, "ending", "uncompiled", "detail", error.getMessage(Locale.ROOT));
            }
            if (left.size() == before) throw new IllegalStateException(errors.get(0).getMessage(Locale.ROOT));
        }
    }

    private void openPrivateMethods(List<Case> cases) throws IOException {
        ClassFile opened = program.read(owner);
        for (ClassFile.Part method : methodsOf(opened)) {
            for (Case each : cases) if (each.code.contains(method.member().name)) method.access &= ~Modifier.PRIVATE;
        }
        if (opened != null) program.files.put(owner + Program.CLASS, opened.toBytes());
    }

    /** Calls on one object what is not static, and main() in place of a missing main(String[]). */
    private Compiler.Source adapt(Case original) {
        Set<String> moved = new HashSet<>();
        onInstance.put(original, moved);
        String helpers = "";
        StringBuilder code = new StringBuilder();
        String call = "(?<![\\w$.])" + Pattern.quote(simpleName) + "\\s*\\.\\s*(\\p{javaJavaIdentifierPart}+)(?=\\s*\\()";
        Matcher found = Pattern.compile(LITERAL + "|" + call).matcher(original.code);
        while (found.find()) {
            String name = found.group(1);
            if (name == null) continue;
            if (hasInstanceMethod(name)) moved.add(name);
            String callee = (moved.contains(name) ? "instance$" : simpleName) + "." + name;
            if (name.equals("main") && !hasMain("([Ljava/lang/String;)V") && hasMain("()V")) {
                helpers = "static void main$(String... args) throws Throwable { " + callee + "(); }";
                callee = "main$";
            }
            found.appendReplacement(code, Matcher.quoteReplacement(callee));
        }
        found.appendTail(code);
        if (moved.isEmpty()) return original.source(code.toString(), helpers);
        return original.source(
            "instance$ = new " + simpleName + "(); " + code, helpers + " static " + simpleName + " instance$;");
    }

    private boolean hasInstanceMethod(String name) {
        for (ClassFile.Part method : methodsOf(declared)) {
            if (method.member().name.equals(name) && !Modifier.isStatic(method.access)) return true;
        }
        return false;
    }

    private boolean hasMain(String descriptor) {
        return declared != null && declared.declares(new Member(owner, "main", descriptor));
    }

    private void reportLeniencies(Case each) throws IOException {
        ClassFile compiled = program.read(each.start.owner);
        if (compiled == null) return;
        Set<String> called = new HashSet<>();
        for (ClassFile.Constant constant : compiled.pool) {
            Member member = constant.tag == ClassFile.METHOD ? compiled.member(constant) : null;
            if (member != null && member.owner.equals(owner)) called.add(member.signature());
        }
        for (ClassFile.Part method : methodsOf(declared)) {
            String name = method.member().name;
            if (!called.contains(method.member().signature())) continue;
            if (name.equals("main") && !Modifier.isPrivate(method.access)) continue;
            List<String> lacks = new ArrayList<>();
            if (!Modifier.isPublic(method.access)) lacks.add("public");
            boolean moved = onInstance.getOrDefault(each, Set.of()).contains(name);
            if (moved && !Modifier.isStatic(method.access)) lacks.add("static");
            if (lacks.isEmpty()) continue;
            report.write(
                "index", each.index,
                "leniency", Report.object("name", name, "signature", describe(method), "lacks", lacks));
        }
    }

    /** Those that the student wrote. */
    private static List<ClassFile.Part> methodsOf(ClassFile type) {
        List<ClassFile.Part> written = new ArrayList<>();
        if (type == null) return written;
        for (ClassFile.Part method : type.methods) {
            if ((method.access & SYNTHETIC) == 0 && !method.member().name.startsWith("<")) written.add(method);
        }
        return written;
    }

    private static String describe(ClassFile.Part method) {
        Member member = method.member();
        return (Modifier.toString(method.access & SHOWN) + " " + member.returnType() + " " + member.call()).trim();
    }
}
