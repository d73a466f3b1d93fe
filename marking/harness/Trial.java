package sobremesa;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One run of one case, on threads that are watched. */
final class Trial {
    private static final long CPU_MS = Long.getLong("limit.cpuMs");
    private static final long WALL_NANOS = Long.getLong("limit.wallMs") * 1_000_000;
    private static final int SPARE_DRAWS = Integer.getInteger("limit.spareDraws");
    private static final int MAX_THREADS = Integer.getInteger("limit.threads");
    private static final int WATCH_MS = 5;
    /** For a thread that has been thrown an error to unwind. One that has not costs a new JVM. */
    private static final int UNWIND_MS = 200;
    private static final int MAX_DETAIL = 1000;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    static volatile Trial current;

    volatile boolean calledSetNextInts;
    private final Case wanted;
    private final Dialogue dialogue;
    private final ThreadGroup group = new ThreadGroup(Program.LOADER);
    private final Map<Long, Long> cpuByThread = new HashMap<>();
    private volatile Ending ending;
    /** Stands in for any bad ending that follows, since that is where the case went wrong. */
    private Ending outOfInput;
    private int drawn;
    /** The limit on time that stopped it. */
    private String passed;

    private final class Ending {
        final String how;
        final String detail;
        final List<Object> steps = dialogue.soFar();
        /** The innermost that is the student's own. */
        StackTraceElement frame;

        Ending(String how, String detail, StackTraceElement... stack) {
            this.how = how;
            this.detail = detail == null ? null : detail.substring(0, Math.min(detail.length(), MAX_DETAIL));
            for (int i = stack.length - 1; i >= 0; i--) if (isStudents(stack[i])) frame = stack[i];
        }
    }

    Trial(Case wanted) {
        this.wanted = wanted;
        dialogue = new Dialogue(this, wanted.input);
    }

    /** Tells whether it has left nothing running. Like a program, it lasts until its threads have ended. */
    boolean run(ClassLoader loader) throws InterruptedException {
        current = this;
        dialogue.connect();
        Locale.setDefault(Locale.US);
        Thread first = new Thread(group, () -> call(loader), "main");
        long start = System.nanoTime();
        first.start();
        for (Thread awaited = first; awaited != null && ending == null; ) {
            awaited.join(WATCH_MS);
            Thread[] threads = liveThreads();
            if (threads.length > MAX_THREADS) end("memory", null, awaited.getStackTrace());
            if (cpuMs(threads) > CPU_MS + wanted.moreCpuMs) passed = "cpuMs";
            else if (System.nanoTime() - start > WALL_NANOS) passed = "wallMs";
            if (passed != null) {
                end("time", null, awaited.getStackTrace());
                return false;
            }
            if (awaited.isAlive()) continue;
            awaited = null;
            for (Thread thread : liveThreads()) if (!thread.isDaemon()) awaited = thread;
        }
        end("returned", null);
        first.join(UNWIND_MS);
        return group.activeCount() == 0;
    }

    void writeTo(Report report) throws IOException {
        report.write(
            "index", wanted.index,
            "ending", ending.how,
            "detail", ending.detail,
            "place", ending.frame == null ? null : ending.frame.getFileName() + ":" + ending.frame.getLineNumber(),
            "dialogue", ending.steps,
            "passed", passed,
            "cpuMs", cpuMs(),
            "setNextInts", calledSetNextInts);
    }

    synchronized int draw(int origin, int bound, String call) {
        int turn = drawn++;
        if (turn >= wanted.random.length + SPARE_DRAWS) throw stop("random", null);
        int shift = turn < wanted.origins.length ? origin - wanted.origins[turn] : 0;
        int number = turn < wanted.random.length ? wanted.random[turn] + shift : origin;
        dialogue.add("drew", number, "origin", origin, "bound", bound, "call", call);
        return number;
    }

    /** No ending yet, since a program may rightly read until its input ends. */
    synchronized void ranOutOfInput() {
        outOfInput = new Ending("input", null, new Error().getStackTrace());
    }

    /** Ends the case. What it gives is to be thrown, and gets past a student's catch (Exception e). */
    Error stop(String how, String detail) {
        Error error = new Error(how);
        end(how, detail, error.getStackTrace());
        return error;
    }

    private void call(ClassLoader loader) {
        try {
            Class.forName(wanted.start.owner.replace('/', '.'), true, loader).getMethod("run").invoke(null);
        } catch (Throwable thrown) {
            Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
            if (cause instanceof ExceptionInInitializerError && cause.getCause() != null) cause = cause.getCause();
            try {
                end("threw", cause.toString(), cause.getStackTrace());
            } finally {
                // An exception of the student's own may fail to describe itself.
                end("threw", cause.getClass().getName());
            }
        }
    }

    /** The first ending stands, and what is printed after it is not kept. */
    private synchronized void end(String how, String detail, StackTraceElement... stack) {
        if (ending != null) return;
        boolean well = how.equals("returned") || how.equals("exit");
        ending = outOfInput != null && !well ? outOfInput : new Ending(how, detail, stack);
    }

    private Thread[] liveThreads() {
        Thread[] threads = new Thread[MAX_THREADS + 1];
        return Arrays.copyOf(threads, group.enumerate(threads));
    }

    private long cpuMs(Thread... threads) {
        for (Thread thread : threads) {
            long nanos = THREADS.getThreadCpuTime(thread.getId());
            if (nanos > 0) cpuByThread.put(thread.getId(), nanos);
        }
        long sum = 0;
        for (long nanos : cpuByThread.values()) sum += nanos;
        return sum / 1_000_000;
    }

    private boolean isStudents(StackTraceElement frame) {
        String type = frame.getClassName();
        return Program.LOADER.equals(frame.getClassLoaderName())
            && !type.endsWith("ItbRandomizer")
            && !type.startsWith(wanted.start.owner.replace('/', '.'));
    }
}
