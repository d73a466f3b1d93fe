package sobremesa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Lines of JSON on the real standard output, to which no allowed member leads. */
final class Report {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    /** Takes keys and values in turn, and leaves out a key whose value is null. */
    static Map<Object, Object> object(Object... fields) {
        Map<Object, Object> object = new TreeMap<>();
        for (int i = 0; i < fields.length; i += 2) if (fields[i + 1] != null) object.put(fields[i], fields[i + 1]);
        return object;
    }

    /** The first character sets the line apart from what the JVM, or a trusted program, writes there. */
    void write(Object... fields) throws IOException {
        out.write(("\n\036" + json(object(fields)) + "\n").getBytes(UTF_8));
    }

    private static String json(Object value) {
        if (value instanceof Map) {
            StringJoiner text = new StringJoiner(",", "{", "}");
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                text.add(json(entry.getKey()) + ":" + json(entry.getValue()));
            }
            return text.toString();
        }
        if (value instanceof List) {
            StringJoiner text = new StringJoiner(",", "[", "]");
            for (Object item : (List<?>) value) text.add(json(item));
            return text.toString();
        }
        if (!(value instanceof String)) return value.toString();
        StringBuilder text = new StringBuilder("\"");
        for (char letter : ((String) value).toCharArray()) {
            if (letter >= ' ' && letter != '"' && letter != '\\') text.append(letter);
            else text.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
        }
        return text.append('"').toString();
    }
}
