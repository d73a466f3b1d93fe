package sobremesa;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes over each way in which a bot may name a file, so that it reads only its own where no sandbox is. */
public final class OwnFiles {
    static final Map<String, String> STAND_INS = Map.of(
        "java/io/File.<init>", "sobremesa/OwnFiles$OwnFile",
        "java/io/FileInputStream.<init>", "sobremesa/OwnFiles$OwnInputStream",
        "java/io/FileReader.<init>", "sobremesa/OwnFiles$OwnReader",
        "java/nio/file/Path.of", "sobremesa/OwnFiles",
        "java/nio/file/Paths.get", "sobremesa/OwnFiles");

    private static final Path FOLDER = Path.of("").toAbsolutePath();
    /** The entries of that folder that a sandbox would show. */
    private static final Set<Path> OWN = new HashSet<>();

    static void allow(Path list) throws IOException {
        for (String entry : Files.readAllLines(list)) OWN.add(Path.of(entry));
    }

    public static Path of(String first, String... more) {
        Path path = Path.of(first, more).normalize();
        // By its name first: on Windows, merely looking for \\host\share uses the network.
        boolean own = isOwn(FOLDER.resolve(path).normalize(), FOLDER) && !leadsOut(path);
        // Each of its names can be had as a path of its own.
        for (Path name : path) own = own && !leadsOut(name);
        if (own) return path;
        throw new SecurityException("A confined bot reads only the files beside it: " + path);
    }

    public static Path get(String first, String... more) {
        return of(first, more);
    }

    /** From where an IDE would have put it on the class path. Null if it is not there. */
    static InputStream openResource(String path) {
        for (String folder : List.of(".", "src", "src/main/resources")) {
            try {
                return new OwnInputStream(folder + "/" + path);
            } catch (FileNotFoundException | SecurityException missing) {
                // It may be in the next.
            }
        }
        return null;
    }

    private static boolean leadsOut(Path path) {
        try {
            return !isOwn(path.toRealPath(), FOLDER.toRealPath());
        } catch (IOException missing) {
            return false;
        }
    }

    private static boolean isOwn(Path path, Path folder) {
        if (!path.startsWith(folder)) return false;
        Path within = folder.relativize(path);
        for (Path name : within) if (name.toString().startsWith(".")) return false;
        Path entry = within.getName(0);
        // One that is not there is missing, as it is in a sandbox.
        return within.toString().isEmpty() || OWN.contains(entry)
            || Files.notExists(folder.resolve(entry), LinkOption.NOFOLLOW_LINKS);
    }

    public static final class OwnFile extends File {
        public OwnFile(String path) {
            super(of(path).toString());
        }

        public OwnFile(String parent, String child) {
            this(new File(parent, child).getPath());
        }

        public OwnFile(File parent, String child) {
            this(new File(parent, child).getPath());
        }
    }

    public static final class OwnInputStream extends FileInputStream {
        public OwnInputStream(String path) throws FileNotFoundException {
            super(new OwnFile(path));
        }

        public OwnInputStream(File file) throws FileNotFoundException {
            this(file.getPath());
        }
    }

    public static final class OwnReader extends FileReader {
        public OwnReader(String path) throws FileNotFoundException {
            super(new OwnFile(path));
        }

        public OwnReader(File file) throws FileNotFoundException {
            this(file.getPath());
        }

        public OwnReader(String path, Charset charset) throws IOException {
            super(new OwnFile(path), charset);
        }

        public OwnReader(File file, Charset charset) throws IOException {
            this(file.getPath(), charset);
        }
    }
}
