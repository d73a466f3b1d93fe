package sobremesa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** All of standard input. A line is a word and its fields, each after a tab and in Base64. */
final class Orders {
    private final String[] lines = new String(System.in.readAllBytes(), UTF_8).split("\n");

    Orders() throws IOException {}

    List<String[]> all(String word) {
        List<String[]> found = new ArrayList<>();
        for (String line : lines) {
            if (!line.startsWith(word + "\t")) continue;
            String[] fields = line.substring(word.length() + 1).split("\t", -1);
            for (int i = 0; i < fields.length; i++) fields[i] = new String(Base64.getDecoder().decode(fields[i]), UTF_8);
            found.add(fields);
        }
        return found;
    }

    /** Null if there is no such line. */
    String one(String word) {
        List<String[]> found = all(word);
        return found.isEmpty() ? null : found.get(0)[0];
    }

    /** Null if the user trusts the program. */
    AllowedMembers allowed(String section) throws IOException {
        return one("trust") == null ? new AllowedMembers("all", section) : null;
    }
}
