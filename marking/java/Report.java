package sobremesa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;

/** Lines of JSON, in a file because a student's code can reach the real standard output. */
final class Report {
    private final OutputStream file;

    Report(Path path) throws IOException {
        file = Files.newOutputStream(path);
    }

    /** Takes keys and values in turn, and leaves out a key whose value is null. */
    void write(Object... fields) throws IOException {
        StringJoiner line = new StringJoiner(",", "{", "}\n");
        for (int i = 0; i < fields.length; i += 2) {
            if (fields[i + 1] != null) line.add(json(fields[i]) + ":" + json(fields[i + 1]));
        }
        file.write(line.toString().getBytes(UTF_8));
    }

    private static String json(Object value) {
        if (!(value instanceof String)) return value.toString();
        StringBuilder text = new StringBuilder("\"");
        for (char letter : ((String) value).toCharArray()) {
            if (letter >= ' ' && letter != '"' && letter != '\\') text.append(letter);
            else text.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
        }
        return text.append('"').toString();
    }
}
