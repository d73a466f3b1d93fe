package sobremesa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles in memory, so that no name of a student's has to suit this machine's file system or locale. */
final class Compilation {
    private static final Path KEPT = Path.of("classes.bin");
    /** Inline concatenation spares each case the linking of its first "a" + b. */
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline");

    /** The classes by name, kept for a later start, or null once the errors have been reported. */
    @SuppressWarnings("unchecked")
    static Map<String, byte[]> classesOf(Path sources, Report report) throws IOException, ClassNotFoundException {
        if (Files.exists(KEPT)) {
            try (ObjectInputStream kept = new ObjectInputStream(Files.newInputStream(KEPT))) {
                return (Map<String, byte[]>) kept.readObject();
            }
        }
        Map<String, byte[]> classes = compile(sources, report);
        if (classes == null) return null;
        try (ObjectOutputStream kept = new ObjectOutputStream(Files.newOutputStream(KEPT))) {
            kept.writeObject(classes);
        }
        return classes;
    }

    private static Map<String, byte[]> compile(Path list, Report report) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (String line : Files.readAllLines(list)) sources.add(new Source(line.split("\t", -1)));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        Output output = new Output(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8));
        if (compiler.getTask(null, output, diagnostics, OPTIONS, null, sources).call()) return output.classes;
        for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
            if (found.getKind() != Diagnostic.Kind.ERROR) continue;
            report.write(
                "source", sources.indexOf(found.getSource()),
                "line", found.getLineNumber(),
                "error", found.getMessage(Locale.ROOT));
        }
        return null;
    }

    /** A file's name as in a URI, and its text in Base64. */
    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(String[] fields) {
            super(URI.create("source:///" + fields[0]), Kind.SOURCE);
            text = new String(Base64.getDecoder().decode(fields[1]), UTF_8);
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

    private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, byte[]> classes = new HashMap<>();

        Output(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("class:///"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
