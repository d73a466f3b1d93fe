package sobremesa;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.locks.LockSupport;

/**
 * Compiles the submission in the working folder and runs its cases. It judges nothing: it writes down what happened.
 * It stops early if a case leaves a thread running, which Java cannot end, and is then started again for the rest.
 */
public final class Marker {
    public static void main(String[] args) {
        int status = 1;
        try {
            holdOffExit();
            Locale.setDefault(Locale.US);
            run(Files.readString(Path.of("class.txt")));
            status = 0;
        } catch (Throwable error) {
            error.printStackTrace();
        } finally {
            Runtime.getRuntime().halt(status);
        }
    }

    private static void run(String className) throws Exception {
        Report report = new Report(Path.of("report.jsonl"));
        Map<String, byte[]> classes = Compilation.classesOf(Path.of("sources.tsv"), report);
        if (classes == null) return;
        report.write("compiled", true);
        List<String> cases = Files.readAllLines(Path.of("cases.tsv"));
        warmUp();
        for (String line : cases) {
            Trial trial = new Trial(line.split("\t", -1));
            boolean clean = trial.run(new FreshLoader(classes), className);
            trial.writeTo(report);
            if (clean) continue;
            report.write("leaving", true);
            return;
        }
    }

    /** System.exit waits for the shutdown hooks. One that never ends leaves its caller stuck, and the rest alive. */
    private static void holdOffExit() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            while (true) LockSupport.park();
        }));
    }

    /** Loading these classes takes longer than a whole case, and is not the student's time. */
    private static void warmUp() {
        String.format("%d %.1f%n", new Scanner("1").nextInt(), 0.5);
    }

    /** One for each case, so that static fields start afresh, as they do when the program is run. */
    private static final class FreshLoader extends ClassLoader {
        private final Map<String, byte[]> classes;

        FreshLoader(Map<String, byte[]> classes) {
            super(Trial.LOADER, Marker.class.getClassLoader());
            this.classes = classes;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
