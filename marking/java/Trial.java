package sobremesa;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One call of one of the student's methods, on a thread that is watched. */
public final class Trial {
    static final String LOADER = "student";

    private static final long CPU_NANOS = Long.getLong("limit.cpuMs") * 1_000_000;
    private static final long WALL_NANOS = Long.getLong("limit.wallMs") * 1_000_000;
    private static final int SPARE_CARDS = Integer.getInteger("limit.spareCards");
    private static final int WATCH_MS = 5;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static volatile Trial current;

    private final String name;
    private final String signature;
    private final String argument;
    private final List<String> cards;
    private final Console console;
    private volatile String ending;
    private String detail;
    private String place;
    private String wrongDeal;
    private int dealt;

    Trial(String[] fields) {
        name = fields[0];
        signature = fields[1];
        argument = fields[2];
        cards = words(fields[3]);
        console = new Console(this, words(fields[4]).iterator());
    }

    /** The next card, counted from 0 if the call is. Past the script come aces, so that the output shows the slip. */
    public static int deal(int origin, int bound, String call) {
        Trial trial = current;
        if (origin < 0 || origin > 1 || bound != origin + 10) trial.wrongDeal = call;
        int place = trial.dealt++;
        if (place >= trial.cards.size() + SPARE_CARDS) throw trial.stop("cards");
        int card = place < trial.cards.size() ? Integer.parseInt(trial.cards.get(place)) : 1;
        return origin == 0 ? card - 1 : card;
    }

    /** Tells whether it has left nothing running. */
    boolean run(ClassLoader loader, String className) throws InterruptedException {
        current = this;
        console.connect();
        Locale.setDefault(Locale.US);
        ThreadGroup group = new ThreadGroup(LOADER);
        Thread thread = new Thread(group, () -> call(loader, className));
        long start = System.nanoTime();
        thread.start();
        for (thread.join(WATCH_MS); thread.isAlive(); thread.join(WATCH_MS)) {
            if (isExiting(thread)) {
                end("exit", null, thread.getStackTrace());
                return group.activeCount() == 1;
            }
            boolean spent = THREADS.getThreadCpuTime(thread.getId()) > CPU_NANOS;
            if (spent || System.nanoTime() - start > WALL_NANOS) {
                end("time", null, thread.getStackTrace());
                return false;
            }
        }
        return group.activeCount() == 0;
    }

    synchronized void writeTo(Report report) throws IOException {
        report.write(
            "ending", ending,
            "detail", detail,
            "place", place,
            "output", console.shown(),
            "dealt", dealt,
            "wrongDeal", wrongDeal);
    }

    /** Ends the case. What it gives is to be thrown, and gets past a student's catch (Exception e). */
    Error stop(String why) {
        Error error = new Error(why);
        end(why, null, error.getStackTrace());
        return error;
    }

    private void call(ClassLoader loader, String className) {
        try {
            Map<String, Method> found = Signatures.named(Class.forName(className, false, loader), name);
            Method method = found.get(signature);
            if (method == null) {
                end("signature", String.join("; ", found.keySet()));
                return;
            }
            method.setAccessible(true);
            Object value = method.invoke(null, argumentsOf(method));
            end("returned", value == null ? null : value.toString());
        } catch (ClassNotFoundException missing) {
            end("signature", "");
        } catch (Throwable thrown) {
            // Reflection wraps what the method threw, and so does a static field's initialiser.
            Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
            end("exception", cause.toString(), cause.getStackTrace());
        }
    }

    private Object[] argumentsOf(Method method) {
        if (method.getParameterCount() == 0) return new Object[0];
        Class<?> type = method.getParameterTypes()[0];
        if (type == int.class) return new Object[] {Integer.valueOf(argument)};
        if (type == double.class) return new Object[] {Double.valueOf(argument)};
        return new Object[] {new String[0]};
    }

    /** The first ending stands, with the innermost line of the student's own. */
    private synchronized void end(String how, String what, StackTraceElement... stack) {
        if (ending != null) return;
        ending = how;
        detail = what;
        for (StackTraceElement frame : stack) {
            if (!LOADER.equals(frame.getClassLoaderName()) || frame.getClassName().endsWith("ItbRandomizer")) continue;
            place = frame.getFileName() + ":" + frame.getLineNumber();
            return;
        }
    }

    private static boolean isExiting(Thread thread) {
        if (thread.getState() == Thread.State.RUNNABLE) return false;
        return Arrays.stream(thread.getStackTrace()).anyMatch(at -> at.getClassName().equals("java.lang.Shutdown"));
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" "));
    }
}
