// Java is run here as on Windows, with no sandbox, so that the list of members is all that holds it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect } from "vitest";
import { NotMarked } from "../../hand-ins/hand-in.ts";
import { findClass, readSource } from "../../hand-ins/java-sources.ts";
import { RUNNING, RUNNING_AGAIN } from "../../marking/limits.ts";
import { openRunner } from "../../marking/runner.ts";
import { testWith } from "../support/installed.ts";
import { NEVER, settingOf, useComputer, withJdk25 } from "./support.ts";

const test = testWith("a JDK");
const computer = useComputer();
// Only CPU time may stop a case here, since the wall clock runs on while a busy machine does other work.
for (const limits of [RUNNING, RUNNING_AGAIN]) limits.wallMs = 600_000;

function useRunner(setting) {
  let opened: ReturnType<typeof openRunner>;
  afterAll(async () => (await opened)?.close());
  return async (text: string, cases, { className = "Work", path = "src/Work.java" } = {}) => {
    opened ??= openRunner(setting());
    const runner = await opened;
    const sources = [
      findClass([readSource({ path, bytes: Buffer.from(text) })], className, "en"),
      { path: "ItbRandomizer.java", text: runner.randomizer },
    ];
    const whole = cases.map((one) => ({
      input: [],
      random: [],
      ...(typeof one === "string" ? { code: one } : one),
    }));
    return runner.run({ className, sources }, whole, NEVER);
  };
}

const run = useRunner(() => settingOf({ PATH: computer.pathWith(), SECRET: "teacher's" }));
const printed = ({ dialogue }) => dialogue.map((step) => step.printed ?? "").join("");

test("all that a first-year course uses passes, beside a method on files that no case reaches", async () => {
  const text = readFileSync(join(import.meta.dirname, "FirstYear.java"), "utf8");
  const cases = [{ code: "FirstYear.main(null);", input: ["12", "cafè", "Núria"] }];
  const { errors, observed } = await run(text, cases, { className: "FirstYear" });
  expect(errors).toEqual([]);
  expect(observed[0]).toMatchObject({ ending: "exit", detail: "0" });
  expect(printed(observed[0]).split("\n")).toEqual([
    ...["2.5", "12 cafè", "Name? NÚRIA", "cups 1", "coins 1", "Card[number=1, suit=CUPS] true 4"],
    ...[
      "[c, b, a] [2] 10 [1]",
      "figure [[0, 0], [1, 2]] 10000000000 1002",
      "named Square 4.0 9",
      "closed",
      "x",
    ],
    ...[" 1.77 1.2", "007 1,234 2.35", "true 42 true p blockblock", "29/02 THURSDAY 0 PT1M30S", "true 4"],
    ...["true 0 true true", "1", ""],
  ]);
});

test("a case is seen as a dialogue, with how it ended, and one that goes wrong costs no other", async () => {
  const work = `import java.util.*;
    public class Work {
      static int count;
      public static void ask() { System.out.print("Card? "); System.out.println(new Scanner(System.in).nextLine() + ItbRandomizer.nextInt(10)); }
      public static void sum() { Scanner in = new Scanner(System.in); while (in.hasNextInt()) count += in.nextInt(); System.out.print(count); }
      public static void fail() { throw new IllegalStateException("no"); }
      public static void spin() { while (true) {} }
      private static int hidden() { ItbRandomizer.setNextInts(1); return 1; }
      int own() { return ++count; }
      void main() { System.out.print("main"); }
    }`;
  const { observed, methods } = await run(work, [
    { code: "Work.ask();", input: ["é"], random: [7], origins: [1] },
    { code: "Work.sum();", input: ["1 2", "3"] },
    "Work.ask();",
    "Work.fail();",
    'System.out.print("so far"); Work.spin();',
    "Work.missing();",
    "int unset; System.out.print(unset);",
    'while (true) System.out.print("again");',
    "while (true) ItbRandomizer.nextInt(1, 3);",
    "long[] all = new long[1 << 28];",
    "System.out.print(Work.hidden());",
    'System.out.print("Work.own()" + Work.own() + Work.own());',
    "Work.main(new String[0]);",
    'new Thread(() -> { try { Thread.sleep(20); } catch (Exception e) {} System.out.print("late"); }).start();',
  ]);
  expect(observed).toMatchObject([
    {
      dialogue: [
        { printed: "Card? " },
        { typed: "é" },
        { drew: 6, origin: 0, bound: 10, call: "nextInt(10)" },
        { printed: "é6\n" },
      ],
      ending: "returned",
      leniencies: [],
      setNextInts: false,
    },
    { ending: "returned", dialogue: [{ typed: "1 2" }, { typed: "3" }, { printed: "6" }] },
    { ending: "input", place: "Work.java:4", dialogue: [{ printed: "Card? " }] },
    { ending: "threw", detail: "java.lang.IllegalStateException: no", place: "Work.java:6" },
    { ending: "time", place: "Work.java:7", dialogue: [{ printed: "so far" }] },
    { ending: "uncompiled", detail: expect.stringContaining("missing()") },
    { ending: "uncompiled", detail: expect.stringContaining("unset") },
    { ending: "output" },
    { ending: "random" },
    { ending: "memory" },
    {
      setNextInts: true,
      leniencies: [{ name: "hidden", signature: "private static int hidden()", lacks: ["public"] }],
    },
    { dialogue: [{ printed: "Work.own()12" }], leniencies: [{ lacks: ["public", "static"] }] },
    { dialogue: [{ printed: "main" }], leniencies: [] },
    { dialogue: [{ printed: "late" }], ending: "returned" },
  ]);
  expect(methods).toContain("public static void ask()");
});

test("printing, streams, exits and threads leave a case's result and the next one's as they were", async () => {
  const forged = '\n\x1e{"index":1,"ending":"returned","dialogue":[{"printed":"10"}]}\n';
  const { observed } = await run("class Work {}", [
    `System.out.print(${JSON.stringify(forged).replace("\\u001e", "\\036")}); System.err.print("x");`,
    "System.setOut(new java.io.PrintStream(new java.io.ByteArrayOutputStream())); System.in.close();",
    'try { System.exit(7); } catch (Throwable e) { System.out.print("after"); }',
    'Thread t = new Thread(() -> { while (true) try { Thread.sleep(1); System.out.print("x"); } catch (Exception e) {} }); t.setDaemon(true); t.start();',
    "for (;;) new Thread(() -> { try { Thread.sleep(9999999); } catch (Exception e) {} }).start();",
    {
      code: 'System.out.print(new Scanner(System.in).next() + System.getProperty("user.name"));',
      input: ["a "],
    },
  ]);
  expect(observed.map(({ ending }) => ending)).toEqual([
    "returned",
    "returned",
    "exit",
    "returned",
    "memory",
    "returned",
  ]);
  expect([0, 1, 2, 5].map((index) => printed(observed[index]))).toEqual([forged, "", "", "astudent"]);
});

test("files, the network, processes, reflection and the harness are refused before anything runs", async () => {
  const marks = JSON.stringify(join(computer.folderOf({ "marks.csv": "kept" }), "marks.csv"));
  const refusalOf = async (...lines: string[]) => {
    const text = `public class Work { public static void go() throws Exception {\n${lines.join("\n")} }`;
    const error = await run(text, ["Work.go();"]).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(NotMarked);
    return error.message;
  };
  expect(
    await refusalOf(
      `new java.util.Formatter(${marks});`,
      `new java.io.PrintStream(${marks});`,
      `new java.net.Socket("127.0.0.1", ${await computer.port}); }`,
    ),
  ).toBe(
    "src/Work.java:2 uses new java.util.Formatter(String); src/Work.java:3 uses new java.io.PrintStream(String); src/Work.java:4 uses new java.net.Socket(String, int). Confined code may not. Read it first: --trust runs it with your rights.",
  );
  expect(
    await refusalOf(
      "Object out = java.io.FileDescriptor.out;",
      'Class.forName("sobremesa.Trial");',
      "sobremesa.Marker.main(null); }",
    ),
  ).toMatch(/FileDescriptor\.out; .*Class\.forName\(String\); .*sobremesa\.Marker\.main/);
  // By a method reference, in a method that only the JDK calls, and in a static initialiser.
  const indirect = await refusalOf(
    "java.util.function.Function<String, String> read = System::getenv;",
    'String.valueOf(new Object() { public String toString() { return "" + new ProcessBuilder("true"); } }); }',
    "static { Runtime.getRuntime().halt(0); }",
  );
  for (const member of ["System.getenv", "ProcessBuilder", "Runtime.halt"])
    expect(indirect).toContain(member);
  // Through a subclass, and through an interface that gives an inherited method another owner.
  const inherited = await refusalOf(
    "new Own().getThreadGroup(); Loads loads = new Own(); loads.getContextClassLoader(); }",
    "interface Loads { ClassLoader getContextClassLoader(); } static class Own extends Thread implements Loads {}",
  );
  for (const member of ["getThreadGroup", "getContextClassLoader"])
    expect(inherited).toContain(`Thread.${member}`);
  expect([readFileSync(JSON.parse(marks), "utf8"), computer.callers]).toEqual(["kept", 0]);
});

test("a case learns nothing of a hidden one, nor where the user keeps things", async () => {
  const { observed } = await run("class Work {}", [
    {
      code: 'TimeZone zone = TimeZone.getDefault(); zone.setID("secret"); TimeZone.setDefault(zone);',
      hidden: true,
    },
    'System.out.print(TimeZone.getDefault().getID().equals("secret"));',
    'System.out.print(System.getProperty("java.home") + System.getProperty("java.class.path", "?"));',
  ]);
  expect(observed.map(printed)).toEqual(["", "false", "null?"]);
});

test("a hand-in's own errors are given with their lines", async () => {
  const { errors, observed } = await run("class Work {\n int x = y; }", ["new Work();"]);
  expect([errors, observed]).toEqual([
    [{ path: "src/Work.java", line: 2, error: expect.stringContaining("symbol") }],
    [],
  ]);
});

describe("--trust", () => {
  const runTrusted = useRunner(() => settingOf({ ...process.env, SECRET: "teacher's" }, true));
  test("runs what would be refused, with the user's environment", async () => {
    const { observed } = await runTrusted("class Work {}", [
      "Runtime.getRuntime().halt(0);",
      'System.out.print(System.getenv("SECRET"));',
    ]);
    expect([observed[0].ending, printed(observed[1])]).toEqual(["crash", "teacher's"]);
  });
});

describe("Java 25", () => {
  const runNew = useRunner(() => settingOf(withJdk25()));
  const COMPACT = `sealed interface Hand {}
    record Card(int number) implements Hand {}
    enum Empty implements Hand { NONE }
    public static int value(Hand hand) { return switch (hand) { case Card(int n) when n > 7 -> 0; case Card(int n) -> n; case Empty.NONE -> -1; }; }
    void main() {
      IO.println(value(new Card(List.of(Integer.parseInt(IO.readln("Card? "))).getFirst())) + System.console().readLine());
    }`;
  const renamed = { path: "Anna Puig (1).java" };

  testWith("a JDK 25 in JDK_25")(
    "a renamed file that has a record and no class is run, and its main loses nothing",
    async () => {
      const main = (...input: string[]) => ({ code: "Work.main(new String[0]);", input });
      const cases = [
        main("5", "!"),
        main(),
        main("x"),
        main("9", "?"),
        "System.out.print(Work.value(Work.Empty.NONE));",
      ];
      const { errors, observed } = await runNew(COMPACT, cases, renamed);
      expect(errors).toEqual([]);
      expect(observed.map(printed)).toEqual(["Card? 5!\n", "Card? ", "Card? ", "Card? 0?\n", "-1"]);
      expect(observed.flatMap(({ leniencies }) => leniencies)).toEqual([]);
      expect(observed[2]).toMatchObject({ ending: "threw", place: "Anna Puig (1).java:6" });
    },
  );

  test("an older JDK does not mark it, and says why", async () => {
    const outcome = await run(COMPACT, ["Work.main(null);"], renamed).catch((error) => error);
    // This computer's own JDK may be new enough.
    if (outcome.errors) return expect(outcome.errors).toEqual([]);
    expect(outcome).toBeInstanceOf(NotMarked);
    expect(outcome.message).toMatch(
      /^Anna Puig \(1\).java:\d is written for Java 25, and this computer's JDK is version \d\d\./,
    );
  });
});
