package sobremesa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Iterator;

/** The keyboard and the screen of one case. */
final class Console {
    private static final int MAX_OUTPUT = Integer.getInteger("limit.outputBytes");
    private static volatile Console current;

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
                if ((into[offset + count++] = (byte) read()) == '\n') break;
            }
            return count;
        }

        @Override
        public void close() {
            current.closed = true;
        }
    };

    private final Trial trial;
    private final Iterator<String> answers;
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private String unread = "";
    private boolean closed;

    Console(Trial trial, Iterator<String> answers) {
        this.trial = trial;
        this.answers = answers;
    }

    void connect() {
        current = this;
        System.setIn(KEYBOARD);
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int letter) {
                if (screen.size() >= MAX_OUTPUT) throw trial.stop("output");
                screen.write(letter);
            }
        }, true, UTF_8));
    }

    String shown() {
        return screen.toString(UTF_8);
    }

    private int nextKey() throws IOException {
        if (closed) throw new IOException("Stream closed");
        if (unread.isEmpty()) {
            if (!answers.hasNext()) throw trial.stop("input");
            unread = answers.next() + "\n";
            // A person's Enter ends the line of a question that was asked with print.
            screen.write('\n');
        }
        char key = unread.charAt(0);
        unread = unread.substring(1);
        return key;
    }
}
