package sobremesa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The keyboard and the screen of one case, and all that passed through them in order. */
final class Dialogue {
    private static final int MAX_OUTPUT = Integer.getInteger("limit.outputBytes");
    private static final int END_OF_INPUT = -1;
    /** A program that asks again and again after the end of its input would never stop. */
    private static final int MAX_READS_PAST_END = 100;
    private static volatile Dialogue current;

    /** One for all cases, because java.lang.IO keeps the first that it sees. */
    private static final InputStream KEYBOARD = new InputStream() {
        @Override
        public int read() throws IOException {
            return current.nextKey();
        }

        /** Never more than a line, as from a person, so that a new Scanner for each question loses nothing. */
        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = 0;
            while (count < length) {
                int key = read();
                if (key == END_OF_INPUT) return key;
                into[offset + count++] = (byte) key;
                if (key == '\n') break;
            }
            return count;
        }

        @Override
        public void close() {
            current.closed = true;
        }
    };

    private final Trial trial;
    private final Iterator<String> input;
    private final List<Object> steps = new ArrayList<>();
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private ByteBuffer unread = ByteBuffer.allocate(0);
    private int written;
    private int readsPastEnd;
    private volatile boolean closed;

    Dialogue(Trial trial, List<String> input) {
        this.trial = trial;
        this.input = input.iterator();
    }

    void connect() {
        current = this;
        System.setIn(KEYBOARD);
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int letter) {
                show(letter);
            }
        }, true, UTF_8));
    }

    void add(Object... step) {
        synchronized (trial) {
            endPrinting();
            steps.add(Report.object(step));
        }
    }

    List<Object> soFar() {
        synchronized (trial) {
            List<Object> all = new ArrayList<>(steps);
            if (screen.size() > 0) all.add(printed());
            return all;
        }
    }

    private void endPrinting() {
        if (screen.size() > 0) steps.add(printed());
        screen.reset();
    }

    private Object printed() {
        return Report.object("printed", screen.toString(UTF_8).replace("\r\n", "\n"));
    }

    private void show(int letter) {
        synchronized (trial) {
            if (written++ >= MAX_OUTPUT) throw trial.stop("output", null);
            screen.write(letter);
        }
    }

    private int nextKey() throws IOException {
        if (closed) throw new IOException("Stream closed");
        synchronized (trial) {
            if (!unread.hasRemaining() && input.hasNext()) {
                String line = input.next();
                add("typed", line);
                unread = ByteBuffer.wrap((line + "\n").getBytes(UTF_8));
            }
            if (unread.hasRemaining()) return Byte.toUnsignedInt(unread.get());
            if (readsPastEnd++ == 0) trial.ranOutOfInput();
            if (readsPastEnd > MAX_READS_PAST_END) throw trial.stop("input", null);
            return END_OF_INPUT;
        }
    }
}
