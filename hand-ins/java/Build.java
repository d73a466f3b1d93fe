package sobremesa;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** Makes a checked program of sources or of a jar, for Start. It runs none of it. */
public final class Build {
    public static void main(String[] args) throws IOException {
        Orders orders = new Orders();
        Report report = new Report();
        String jar = orders.one("jar");
        Program program = jar == null ? new Program() : Program.unzip(Base64.getDecoder().decode(jar));
        if (jar == null && !new Compiler(program).compiles(Compiler.Source.from(orders), report)) return;
        program.files.keySet().removeIf(path -> path.endsWith("module-info.class"));
        String main = jar == null ? orders.one("class") : mainClassOf(program);
        String owner = main.replace('.', '/');
        byte[] bytes = program.files.get(owner + Program.CLASS);
        if (bytes == null) {
            report.write("noMain", true);
        } else if (ClassFile.releaseOf(bytes) > Runtime.version().feature()) {
            report.write("release", ClassFile.releaseOf(bytes));
        } else {
            List<Member> starts = List.of(
                new Member(owner, "main", "([Ljava/lang/String;)V"),
                new Member(owner, "main", "()V"),
                new Member(owner, "<init>", "()V"));
            AllowedMembers allowed = orders.allowed("bots");
            if (!program.confine(starts, allowed == null ? Map.of() : OwnFiles.STAND_INS, allowed, report)) return;
            report.write("program", Base64.getEncoder().encodeToString(program.zip()), "main", main);
        }
    }

    private static String mainClassOf(Program jar) throws IOException {
        byte[] manifest = jar.files.getOrDefault(JarFile.MANIFEST_NAME, new byte[0]);
        String name = new Manifest(new ByteArrayInputStream(manifest)).getMainAttributes().getValue("Main-Class");
        return name == null ? "" : name.trim();
    }
}
