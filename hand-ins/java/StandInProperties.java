package sobremesa;

import java.util.Set;

/** Takes over System.getProperty. The properties that are left out tell where the user keeps things. */
public final class StandInProperties {
    private static final Set<String> SHOWN = Set.of(
        "file.encoding", "file.separator", "line.separator", "path.separator", "os.arch", "os.name", "os.version",
        "java.vendor", "java.version", "user.country", "user.language",
        // These are the program's own, as jdk.ts starts it.
        "java.io.tmpdir", "user.dir", "user.home", "user.name");

    public static String getProperty(String key) {
        return getProperty(key, null);
    }

    public static String getProperty(String key, String otherwise) {
        return SHOWN.contains(key) ? System.getProperty(key, otherwise) : otherwise;
    }
}
