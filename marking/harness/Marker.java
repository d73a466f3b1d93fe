package sobremesa;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

/**
 * Compiles a hand-in, checks it and runs its cases. It judges nothing: it writes down what happened.
 * It stops early if a case leaves a thread running, which Java cannot end, and is then started again for the rest.
 */
public final class Marker {
    private static final Map<String, String> STAND_INS = Map.of("java/lang/System.exit", "sobremesa/StandIns");

    public static void main(String[] args) {
        PrintStream errors = System.err;
        int status = 1;
        try {
            run(new Orders(), new Report());
            status = 0;
        } catch (Throwable error) {
            error.printStackTrace(errors);
        } finally {
            Runtime.getRuntime().halt(status);
        }
    }

    private static void run(Orders orders, Report report) throws Exception {
        List<Case> cases = new ArrayList<>();
        for (String[] fields : orders.all("case")) cases.add(new Case(orders.one("class"), fields));
        String kept = orders.one("program");
        Program program = kept == null ? build(orders, cases, report) : Program.unzip(Base64.getDecoder().decode(kept));
        if (program == null) return;
        warmUp();
        for (Case next : cases) {
            if (!program.files.containsKey(next.start.owner + Program.CLASS)) continue;
            Trial trial = new Trial(next);
            // A loader for each, so that static fields start afresh, as they do when the program is run.
            boolean clean = trial.run(program.newLoader());
            trial.writeTo(report);
            if (clean) continue;
            report.write("leaving", true);
            return;
        }
    }

    /** Null once it has reported why not. */
    private static Program build(Orders orders, List<Case> cases, Report report) throws IOException {
        Program program = new Program();
        CaseCompiler compiler = new CaseCompiler(program, orders.one("class"), report);
        if (!compiler.compiles(Compiler.Source.from(orders), cases)) return null;
        List<Member> starts = new ArrayList<>();
        for (Case each : cases) starts.add(each.start);
        if (!program.confine(starts, STAND_INS, orders.allowed("marking"), report)) return null;
        report.write("program", Base64.getEncoder().encodeToString(program.zip()));
        return program;
    }

    /** Loading these classes takes longer than a whole case, and is not the student's time. */
    private static void warmUp() {
        String.format("%d %.1f%n", new Scanner("1").nextInt(), 0.5);
    }
}
