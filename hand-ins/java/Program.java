package sobremesa;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A hand-in's classes and resources, each under its path as in a jar. */
final class Program {
    static final String LOADER = "hand-in";
    static final String CLASS = ".class";
    private static final String CONSOLE = "java/io/Console";
    private static final String STAND_IN_CONSOLE = "sobremesa/StandInConsole";

    final Map<String, byte[]> files = new TreeMap<>();

    static Program unzip(byte[] bytes) throws IOException {
        Program program = new Program();
        ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes));
        for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
            program.files.put(entry.getName(), zip.readAllBytes());
        }
        return program;
    }

    byte[] zip() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** Null if it has none of that name. */
    ClassFile read(String name) throws IOException {
        byte[] bytes = files.get(name + CLASS);
        return bytes == null ? null : new ClassFile(bytes);
    }

    /**
     * Makes it fit to load, or reports why it is not.
     *
     * @param standIns the class that takes over each "OWNER.NAME"
     * @param allowed null for a program that is trusted
     */
    boolean confine(List<Member> starts, Map<String, String> standIns, AllowedMembers allowed, Report report)
            throws IOException {
        Map<String, ClassFile> classes = new TreeMap<>();
        for (String path : List.copyOf(files.keySet())) {
            if (!path.endsWith(CLASS)) continue;
            ClassFile type = new ClassFile(files.remove(path));
            // The JVM takes a class of these names from the JDK, whatever the program holds.
            if (type.name().startsWith("java/") || !path.equals(type.name() + CLASS)) continue;
            replaceConsole(type);
            redirect(type, Map.of("java/lang/System.console", STAND_IN_CONSOLE));
            if (allowed != null) redirect(type, Map.of("java/lang/System.getProperty", "sobremesa/StandInProperties"));
            redirect(type, standIns);
            classes.put(type.name(), type);
        }
        if (allowed != null && !new Inspection(classes, allowed, report).passes(starts)) return false;
        for (ClassFile type : classes.values()) files.put(type.name() + CLASS, type.toBytes());
        return true;
    }

    /** Its own classes come first, since those are the ones that were checked under their names. */
    ClassLoader newLoader() {
        return new ClassLoader(LOADER, Program.class.getClassLoader()) {
            @Override
            protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] bytes = files.get(name.replace('.', '/') + CLASS);
                if (bytes == null) return super.loadClass(name, resolve);
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }

            @Override
            public InputStream getResourceAsStream(String path) {
                return files.containsKey(path) ? new ByteArrayInputStream(files.get(path)) : OwnFiles.openResource(path);
            }
        };
    }

    /** The JDK's cannot be extended, and there is none where no terminal is. */
    private static void replaceConsole(ClassFile type) {
        for (ClassFile.Constant constant : type.pool) {
            if (constant.tag != ClassFile.UTF8) continue;
            constant.text = constant.text.equals(CONSOLE)
                ? STAND_IN_CONSOLE
                : constant.text.replace("L" + CONSOLE + ";", "L" + STAND_IN_CONSOLE + ";");
        }
    }

    private static void redirect(ClassFile type, Map<String, String> standIns) {
        for (ClassFile.Constant constant : List.copyOf(type.pool)) {
            if (constant.tag != ClassFile.METHOD && constant.tag != ClassFile.INTERFACE_METHOD) continue;
            Member member = type.member(constant);
            String standIn = standIns.get(member.owner + "." + member.name);
            if (standIn == null || !AllowedMembers.exists(member.of(standIn))) continue;
            char index = type.addClass(standIn);
            constant.tag = ClassFile.METHOD;
            constant.data.putChar(0, index);
            if (!member.isConstructor()) continue;
            for (ClassFile.Part method : type.methods) {
                if (method.code() != null) new Code(type, method.code()).replaceNew(member.owner, index);
            }
        }
    }
}
