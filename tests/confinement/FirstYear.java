import java.io.*;
import java.math.*;
import java.text.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.*;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.*;
import java.util.stream.*;

/** What a first course in Java teaches. Each line of output is checked by the test. */
public class FirstYear {
    enum Suit { CUPS, COINS; String lower() { return name().toLowerCase(Locale.ROOT); } }
    record Card(int number, Suit suit) implements Comparable<Card> {
        public int compareTo(Card other) { return Integer.compare(number, other.number); }
    }
    sealed interface Shape permits Square { double area(); default String label() { return getClass().getSimpleName(); } }
    static abstract class Named { @Override public String toString() { return "named"; } }
    static final class Square extends Named implements Shape, Cloneable {
        public double area() { return 4; }
        public Square clone() { try { return (Square) super.clone(); } catch (CloneNotSupportedException e) { return null; } }
    }
    static class TooLow extends Exception { TooLow(String why) { super(why); } }
    static class Ranks { public int compare(String a, String b) { return b.compareTo(a); } }
    static class Backwards extends Ranks implements Comparator<String> {}
    static class Bag<T> implements Iterable<T>, AutoCloseable {
        private final Deque<T> items = new ArrayDeque<>();
        public Iterator<T> iterator() { return items.iterator(); }
        public void close() { System.out.println("closed"); }
    }
    interface Twice extends IntUnaryOperator { default int twice(int n) { return applyAsInt(applyAsInt(n)); } }

    static void say(Object... parts) {
        System.out.println(Arrays.stream(parts).map(String::valueOf).collect(Collectors.joining(" ")));
    }

    public static void main(String[] args) throws Exception {
        try (Scanner line = new Scanner("2,5").useLocale(new Locale("ca", "ES"))) { say(line.nextDouble()); }
        say(new Scanner(System.in).nextInt(), new BufferedReader(new InputStreamReader(System.in, "UTF-8")).readLine());
        Console console = System.console();
        console.printf("%s%n", console.readLine("Name? ").toUpperCase());

        List<Card> cards = new ArrayList<>(List.of(new Card(7, Suit.COINS), new Card(1, Suit.valueOf("CUPS"))));
        Collections.shuffle(cards, new Random(1));
        Collections.sort(cards);
        Map<Suit, Long> counts = cards.stream().collect(Collectors.groupingBy(Card::suit, () -> new EnumMap<>(Suit.class), Collectors.counting()));
        for (Map.Entry<Suit, Long> entry : counts.entrySet()) say(entry.getKey().lower(), entry.getValue());
        say(cards.get(0), new HashSet<>(cards).contains(new Card(7, Suit.COINS)), Optional.of(3).map(n -> n + 1).orElse(0));
        TreeSet<String> words = new TreeSet<>(new Backwards());
        words.addAll(Arrays.asList("a b c".split(" ")));
        Stack<Integer> stack = new Stack<>();
        stack.push(new PriorityQueue<>(new LinkedList<>(Set.of(5, 2))).poll());
        say(words, stack, IntStream.rangeClosed(1, 4).summaryStatistics().getSum(), Stream.of(1).toList());

        int[][] grid = new int[2][new java.awt.Point(2, 0).x];
        System.arraycopy(new int[] {1, 2}.clone(), 0, grid[1], 0, 2);
        long big = 10_000_000_000L;
        int wide = 0;
        wide += 1000;
        switch (wide) { case 1: case 2: case 3: break; default: wide++; }
        switch (wide) { case 1: case 1001: wide++; }
        String kind = switch ("rei") { case "rei", "sota" -> "figure"; default -> "number"; };
        switch (cards.get(0).suit()) { case CUPS: say(kind, Arrays.deepToString(grid), big, wide); break; default: }

        Object shape = new Square().clone();
        if (shape instanceof Shape known) say(known, known.label(), known.area(), ((Twice) n -> n * 3).twice(1));
        try (Bag<String> bag = new Bag<>()) {
            bag.items.add("x");
            for (String item : bag) throw new TooLow(item);
        } catch (TooLow | InputMismatchException e) {
            e.printStackTrace();
            Logger.getLogger(FirstYear.class.getName()).log(Level.SEVERE, null, e);
            System.getLogger(FirstYear.class.getName()).log(System.Logger.Level.ERROR, (String) null, e);
            assert e != null;
            say(e.getMessage());
        }

        System.out.printf("%5.2f %s%n", Math.sqrt(Math.PI), new DecimalFormat("#.0").format(1.25));
        say(new Formatter().format("%03d", 7), NumberFormat.getInstance().format(1234), new BigDecimal("2.345").setScale(2, RoundingMode.HALF_UP));
        Matcher digits = Pattern.compile("\\d+").matcher(new StringBuilder("24a").reverse());
        say(digits.find(), digits.group(), Character.isLetter('ç'), new StringTokenizer("p q").nextToken(), """
            block""".formatted().repeat(2));
        LocalDate day = LocalDate.of(2024, Month.FEBRUARY, 28).plusDays(1);
        say(day.format(DateTimeFormatter.ofPattern("dd/MM")), day.getDayOfWeek(), ChronoUnit.DAYS.between(day, day), Duration.ofSeconds(90));
        say(LocalDateTime.now().getYear() > 2000, new SimpleDateFormat("yyyy").format(Calendar.getInstance().getTime()).length());
        say(Math.random() < 1, ThreadLocalRandom.current().nextInt(1), System.nanoTime() != 0, System.getProperty("line.separator").isBlank());

        AtomicInteger done = new AtomicInteger();
        Thread worker = new Thread() { public void run() { done.incrementAndGet(); } };
        worker.start();
        worker.join();
        Thread.sleep(1);
        TimeUnit.MILLISECONDS.sleep(1);
        new PrintWriter(System.out, true).println(done);
        System.exit(0);
    }

    /** From another week's exercise, which nothing here calls. */
    static void save() throws IOException {
        new FileWriter("notes.txt").close();
    }
}
