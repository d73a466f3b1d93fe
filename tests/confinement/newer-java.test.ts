// Each sample goes to this computer's compiler, so that the complaints are real ones.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { findNovelty } from "../../hand-ins/newer-java.ts";
import { testWith } from "../support/installed.ts";
import { useComputer } from "./support.ts";

const computer = useComputer();
const inMethod = (code: string) =>
  `import java.util.*; import static java.lang.Math.*; class T { enum Suit { CUPS } void f(Object o, int n, List<String> list) throws Exception {\n${code} } }`;

const SYNTAX = [
  [25, "void main() {}"],
  [25, "import module java.base; class T {}"],
  [22, inMethod("list.forEach(_ -> {});")],
  [21, inMethod("switch (o) { case\nint[] all when n > 0 -> {} default -> {} }")],
  [21, inMethod('switch ("") { case null -> {} default -> {} }')],
  [21, inMethod("record Card(int n) {} if (o instanceof Card(int m)) {}")],
  [17, "sealed abstract class T {} final class U extends T {}"],
  [16, "record Pair<A>(A a) {}"],
  [16, inMethod("if (o instanceof final String s) {}")],
  [15, inMethod('String s = """\n""";')],
  [15, inMethod('"".split("\\s");')],
  [14, inMethod("switch (n) { case 1, 2: }")],
  [14, inMethod("abs(switch (n) { default: yield 1; });")],
];
const MEANING = [
  [25, "class T { T(int n) { n++; super(); } }"],
  [25, inMethod("IO.println(1);")],
  [25, inMethod("new java.io.BufferedReader(null).readAllLines();")],
  [21, inMethod("switch (Suit.CUPS) { case Suit.CUPS: }")],
  [21, inMethod("list.getFirst();")],
  [21, inMethod("Comparator.<List<String>, String>comparing(List::getLast);")],
  [21, inMethod("clamp(n, 1, 2);")],
  [21, inMethod('new StringBuilder().repeat("-", n);')],
  [21, inMethod('"".indexOf("a", 1, 2);')],
  [21, inMethod("SequencedMap<String, String> map;")],
  [19, inMethod('Locale.of("ca");')],
  [19, inMethod("Thread.sleep(java.time.Duration.ZERO);")],
  [19, inMethod("try (var pool = java.util.concurrent.Executors.newCachedThreadPool()) {}")],
  [18, inMethod("Math.ceilDiv(n, 2);")],
  [17, inMethod("new Random().nextInt(1, 11);")],
  [17, inMethod("new Random().nextDouble(2);")],
  [16, inMethod("list.stream().toList();")],
  [16, "class T { class Inner { static int count; } }"],
  [16, inMethod("enum Local { A }")],
  [16, inMethod("if (list instanceof ArrayList<String>) {}")],
  // A slip of the student's is not a newer Java.
  [0, inMethod('"".reversed();')],
  [0, inMethod("new T().getFirst();")],
  [0, inMethod('"".indexOf();')],
  [0, inMethod("new Random().nextInt(1, 2, 3);")],
];

test.each(SYNTAX)("the syntax of Java %i is known wherever the compiler stumbles: %s", (release, text) => {
  expect(findNovelty(text, [{ line: 99, error: "';' expected" }]).release).toBe(release);
});

test.each([
  "list.getFirst()",
  "} } } void main() {",
  'switch (o) { case REI: say("import module _ -> \\\\s") } // record A( \\s',
  "switch (n) { case 1: f(a, b); default: list.forEach(x -> {}) }",
])("a slip of syntax is none: %s", (code) => {
  expect(findNovelty(inMethod(code), [{ line: 2, error: "';' expected" }]).release).toBe(0);
});

testWith("a JDK")("whatever else this JDK refuses is known by its release", () => {
  const files = MEANING.map(([, text], at) => [`S${at}.java`, `package s${at}; ${text}`]);
  const flags = ["-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-XDshould-stop.ifError=FLOW"];
  const { stderr } = spawnSync("javac", [...flags, ...files.map(([name]) => name)], {
    cwd: computer.folderOf(Object.fromEntries(files)),
    encoding: "utf8",
  });
  const own = Number(/\d+/.exec(spawnSync("javac", ["-version"], { encoding: "utf8" }).stdout));
  const errors = stderr.replace(/\n.*\n *\^/g, "").split(/^(?=S\d+\.java:)/m);
  for (const [at, [release, text]] of MEANING.entries()) {
    const found = errors.filter((error) => error.startsWith(`S${at}.`)).map((error) => ({ line: 1, error }));
    if (release > own || release === 0)
      expect(findNovelty(text, found).release, `${found[0]?.error}`).toBe(release);
    expect(found.length > 0, text).toBe(release > own || release === 0);
  }
});
