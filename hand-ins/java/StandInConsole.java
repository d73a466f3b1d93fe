package sobremesa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;

/** Takes the place of java.io.Console, over standard input and output. */
public final class StandInConsole {
    public static StandInConsole console() {
        return new StandInConsole();
    }

    public String readLine() {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int key = System.in.read(); key != '\n'; key = System.in.read()) {
                if (key < 0) return line.size() == 0 ? null : line.toString(UTF_8);
                line.write(key);
            }
        } catch (IOException error) {
            throw new IOError(error);
        }
        return line.toString(UTF_8);
    }

    public String readLine(String prompt, Object... values) {
        return format(prompt, values).readLine();
    }

    public char[] readPassword() {
        String line = readLine();
        return line == null ? null : line.toCharArray();
    }

    public char[] readPassword(String prompt, Object... values) {
        return format(prompt, values).readPassword();
    }

    public StandInConsole format(String text, Object... values) {
        System.out.format(text, values).flush();
        return this;
    }

    public StandInConsole printf(String text, Object... values) {
        return format(text, values);
    }

    public Reader reader() {
        return new InputStreamReader(System.in, UTF_8);
    }

    public PrintWriter writer() {
        return new PrintWriter(System.out, true, UTF_8);
    }

    public void flush() {
        System.out.flush();
    }

    public Charset charset() {
        return UTF_8;
    }

    public boolean isTerminal() {
        return true;
    }
}
