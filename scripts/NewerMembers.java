import com.sun.source.util.JavacTask;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.ToolProvider;

/**
 * Asks the compiler what each release since 11 added to the classes that confined code may use.
 * With the newest JDK: `java scripts/NewerMembers.java > hand-ins/newer-members.json && npm run format`.
 */
class NewerMembers {
    private static final int OLDEST = 11;

    public static void main(String[] args) throws Exception {
        String allowed = Files.readString(Path.of("hand-ins/java/allowed-members.txt")).replaceAll("#.*", "");
        List<String> words = List.of(allowed.split("\\W+"));
        List<String> packages = Pattern.compile("(?m)^(java\\.[a-z.]+)\\.").matcher(allowed)
            .results().map(found -> found.group(1)).distinct().toList();
        var known = new TreeMap<String, Set<String>>();
        var lines = new TreeSet<String>();
        for (int release = OLDEST; release <= Runtime.version().feature(); release++) {
            var options = List.of("--release", "" + release);
            var task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, null);
            Elements elements = task.getElements();
            for (String name : packages) {
                var inPackage = elements.getPackageElement(name);
                if (inPackage == null) continue;
                for (Element type : inPackage.getEnclosedElements()) {
                    boolean isAllowed = words.contains("" + type.getSimpleName()) || allowed.contains(name + ".: *");
                    if (!isAllowed || !type.getModifiers().contains(Modifier.PUBLIC)) continue;
                    Set<String> added = membersOf((TypeElement) type, elements);
                    Set<String> before = known.put(type.toString(), new TreeSet<>(added));
                    if (before != null) added.removeAll(before);
                    if (before == null ? release == OLDEST : added.isEmpty()) continue;
                    String members = before == null ? "*" : String.join(" ", added);
                    lines.add("[%d, \"%s\", \"%s\"]".formatted(release, type.getSimpleName(), members));
                }
            }
        }
        System.out.println("[\n" + String.join(",\n", lines) + "\n]");
    }

    /** Inherited ones too. A method or a constructor has its number of parameters: `indexOf/3`, `Locale/1`. */
    private static Set<String> membersOf(TypeElement type, Elements elements) {
        return elements.getAllMembers(type).stream()
            .filter(member -> member.getModifiers().contains(Modifier.PUBLIC))
            .map(member -> member instanceof ExecutableElement call
                ? (call.getSimpleName() + "/" + call.getParameters().size()).replace("<init>", type.getSimpleName())
                : member.getSimpleName().toString())
            .collect(Collectors.toCollection(TreeSet::new));
    }
}
