package sobremesa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles in memory, so that no name of a student's has to suit this machine's file system or locale. */
final class Compiler extends ForwardingJavaFileManager<JavaFileManager> {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    /** No annotation processor runs. Inline concatenation spares each case the linking of its first "a" + b. */
    private static final List<String> OPTIONS =
        List.of("-proc:none", "-nowarn", "-Xmaxerrs", "1000", "-XDstringConcat=inline");

    private final Program program;
    private final Map<String, byte[]> made = new HashMap<>();

    /** Sources are compiled against this program's classes, and into it. */
    Compiler(Program program) {
        super(JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8));
        this.program = program;
    }

    /** Gives the errors. If there are any, the program is left as it was. */
    List<Diagnostic<? extends JavaFileObject>> compile(List<Source> sources) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        made.clear();
        if (JAVAC.getTask(null, this, diagnostics, OPTIONS, null, sources).call()) {
            program.files.putAll(made);
            return List.of();
        }
        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
            if (found.getKind() == Diagnostic.Kind.ERROR) errors.add(found);
        }
        if (errors.isEmpty()) throw new IllegalStateException("The compiler gave up.");
        return errors;
    }

    boolean compiles(List<Source> sources, Report report) throws IOException {
        List<Diagnostic<? extends JavaFileObject>> errors = compile(sources);
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            report.write(
                "error", error.getMessage(Locale.ROOT),
                "source", sources.indexOf(error.getSource()),
                "line", error.getLineNumber());
        }
        return errors.isEmpty();
    }

    @Override
    public Iterable<JavaFileObject> list(Location where, String pack, Set<JavaFileObject.Kind> kinds, boolean deep)
            throws IOException {
        Iterable<JavaFileObject> onDisk = super.list(where, pack, kinds, deep);
        if (where != StandardLocation.CLASS_PATH) return onDisk;
        List<JavaFileObject> found = new ArrayList<>();
        for (String path : program.files.keySet()) {
            if (!path.endsWith(Program.CLASS)) continue;
            String name = path.substring(0, path.length() - Program.CLASS.length()).replace('/', '.');
            if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(pack)) found.add(new Compiled(name));
        }
        for (JavaFileObject file : onDisk) found.add(file);
        return found;
    }

    @Override
    public String inferBinaryName(Location where, JavaFileObject file) {
        return file instanceof Compiled ? ((Compiled) file).name : super.inferBinaryName(where, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject from) {
        return new Compiled(name);
    }

    static final class Source extends SimpleJavaFileObject {
        private final String text;

        /** Takes the file's name as in a URI. */
        Source(String name, String text) {
            super(URI.create("source:///" + name), Kind.SOURCE);
            this.text = text;
        }

        static List<Source> from(Orders orders) {
            List<Source> sources = new ArrayList<>();
            for (String[] fields : orders.all("source")) sources.add(new Source(fields[0], fields[1]));
            return sources;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A lone file is often renamed after its student. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    private final class Compiled extends SimpleJavaFileObject {
        private final String name;
        private final String path;

        Compiled(String name) {
            super(URI.create("class:///"), Kind.CLASS);
            this.name = name;
            path = name.replace('.', '/') + Program.CLASS;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(program.files.get(path));
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    made.put(path, toByteArray());
                }
            };
        }
    }
}
