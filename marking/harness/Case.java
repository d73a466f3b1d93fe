package sobremesa;

import java.util.List;

/** As marking/cases.ts describes it. Its statements become a class in the package of the exercise's. */
final class Case {
    final int index;
    final String code;
    final List<String> input;
    final int[] random;
    final int[] origins;
    final long moreCpuMs;
    final Member start;
    private final String className;
    private final String ownName;

    Case(String className, String[] fields) {
        this.className = className;
        index = Integer.parseInt(fields[0]);
        code = fields[1];
        random = numbers(fields[2]);
        origins = numbers(fields[3]);
        moreCpuMs = Long.parseLong(fields[4]);
        input = List.of(fields).subList(5, fields.length);
        ownName = "SobremesaCase" + index;
        String folder = className.substring(0, className.lastIndexOf('.') + 1).replace('.', '/');
        start = new Member(folder + ownName, "run", "()V");
    }

    Compiler.Source source(String statements, String helpers) {
        int dot = className.lastIndexOf('.');
        return new Compiler.Source(
            ownName + ".java",
            (dot < 0 ? "" : "package " + className.substring(0, dot) + ";")
                + "import java.util.*; public class " + ownName
                + " { public static void run() throws Throwable { " + statements + "\n} " + helpers + " }");
    }

    private static int[] numbers(String text) {
        String[] words = text.isEmpty() ? new String[0] : text.split(" ");
        int[] numbers = new int[words.length];
        for (int i = 0; i < words.length; i++) numbers[i] = Integer.parseInt(words[i]);
        return numbers;
    }
}
