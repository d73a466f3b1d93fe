// A JVM is dear, so one class holds every test submission, and it is marked once.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pidtree from "pidtree";
import { globSync } from "tinyglobby";
import { beforeAll, expect } from "vitest";
import { RUNNING, RUNNING_AGAIN } from "../../marking/limits.ts";
import { eventually } from "../cli/session.ts";
import { testWith } from "../support/installed.ts";
import { isRunning } from "../support/processes.ts";
import { CHANGED, edited, FAULTY, PLAIN, RIGHT, zip } from "./submissions.ts";
import { useMarking } from "./support.ts";

const test = testWith("a JDK");
const { open, folderOf } = useMarking();
const LATIN = Buffer.from(PLAIN, "latin1");
const CLASS_TIMEOUT_MS = 600_000;

const handedIn = Object.assign(
  {
    "0042.java": LATIN,
    "damaged.zip": zip({ "SetIMig.java": PLAIN }).subarray(0, 200),
    "marks.xlsx": "",
  },
  ...Object.values(RIGHT),
  ...Object.entries({ ...FAULTY, ...CHANGED }).map(([name, source]) => ({ [`${name}.java`]: source })),
);
const folder = folderOf(handedIn);
const csv = join(folderOf(), "marks.csv");
const reports = join(folderOf(), "reports");
let ran: { status: number | null; out: string; err: string };

beforeAll(async () => {
  // Only CPU time may stop a case here, since the wall clock runs on while a busy machine does other work.
  for (const limits of [RUNNING, RUNNING_AGAIN]) limits.wallMs = CLASS_TIMEOUT_MS;
  const env = { ...process.env, LC_ALL: "C", JAVA_TOOL_OPTIONS: "-Duser.language=ca -Duser.country=ES" };
  ran = await open([folder, "--json", "--csv", csv, "--reports", reports, "--encoding", "windows-1252"], {
    env,
  }).end();
}, CLASS_TIMEOUT_MS);

const student = (name: string) => JSON.parse(ran.out).students.find((one) => one.name === name);

for (const name of [...Object.keys(RIGHT), "0042"]) {
  test(`${name} gets ten, where the locale writes 7,5 and another student needs --encoding`, () => {
    const tasks = { getCardValue: 1, getCardText: 1, playComputerTurn: 3, playUserTurn: 3, main: 2 };
    const notes = name === "lone-file" ? [expect.stringContaining("setNextInts")] : [];
    expect(student(name)).toMatchObject({ name, total: 10, tasks, notes });
  });
}

/** One case of playComputerTurn, one of main, and the point that any fault costs. */
const TWO_CASES = 8.43;
const MARKS: Record<string, [total: number, note: string]> = {
  "no-colon": [9.9, "It lacks a colon."],
  "space-before-question": [9.9, "It adds a space."],
  "no-break-space": [9.9, "It has a no-break space (U+00A0) in place of a space."],
  "curly-apostrophes": [9.9, "It has a curly apostrophe (U+2019) in place of a straight apostrophe."],
  greeting: [9.9, 'main (−0.1): It printed "Benvingut al 7 i mig!", which was not expected.'],
  "wrong-text": [9.9, 'Expected "cavall", but it printed "caball".'],
  static: [9.5, '"public" is missing from getCardValue, getCardText, playComputerTurn, playUserTurn.'],
  "private-static": [9.5, '"public" is missing from getCardValue, playComputerTurn, playUserTurn.'],
  "numbers-left-fixed": [10, "A call to setNextInts is left in."],
  "plays-on-when-over": [7.6, 'but it printed "Resultat actual: 8.0". [SetIMig.playUserTurn(); random 3 5;'],
  "range-too-wide": [7, "nextInt(1, 100) chooses among 99 numbers, and should among 10"],
  "no-king": [7, "nextInt(1, 10) chooses among 9 numbers"],
  "bank-draws-one": [6.13, `playComputerTurn, main (−3.87): Expected "L'ordinador ha tret un: 6"`],
  "opening-question": [
    5,
    `It asked for an answer ("Vols jugar?") before printing "T'ha sortit la carta: 6".`,
  ],
  "draws-on-a-tie": [7.1, "[SetIMig.playComputerTurn(5.0); random 2 3] Cases failed: 6."],
  "bust-at-the-limit": [7.4, 'Expected "Resultat actual: 7.5"'],
  "wrong-signatures": [9, "method getCardText(int). The class has public static String cardText(int)."],
  "own-cards": [2, "It took no number from ItbRandomizer.nextInt"],
  "endless-loop": [TWO_CASES, "at the time limit, perhaps in an endless loop (endless-loop.java:21)."],
  "endless-output": [TWO_CASES, "at the output limit"],
  "endless-memory": [TWO_CASES, "at the memory limit of 256 MB"],
  exception: [
    TWO_CASES,
    "ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 0 (exception.java:21)",
  ],
  "more-input": [TWO_CASES, "It asked for an answer before printing"],
  "exits-in-a-turn": [TWO_CASES, "It called System.exit before it had finished"],
  "does-not-compile": [0, "Does not compile: does-not-compile.java:27: cannot find symbol"],
};

for (const [name, [total, note]] of Object.entries(MARKS)) {
  test(`${name} gets ${total}, and one note that says why`, () => {
    const mark = student(name);
    expect(mark).toEqual({ name, total, tasks: expect.anything(), notes: [expect.stringContaining(note)] });
    expect(Object.values<number>(mark.tasks).reduce((sum, task) => sum + task)).toBeCloseTo(total);
  });
}

test("a fault costs nothing in the tasks that do not show it", () => {
  const tasks = { getCardValue: 1, getCardText: 1, playComputerTurn: 0.13, playUserTurn: 3, main: 1 };
  expect(student("bank-draws-one").tasks).toEqual(tasks);
});

test("each student has a page, with the typed answers in their places", () => {
  expect(readFileSync(join(reports, "damaged.html"), "utf8")).toContain("Not marked: damaged.zip");
  expect(readFileSync(join(reports, "opening-question.html"), "utf8")).toMatch(/jugar.*\n<kbd>0<\/kbd>/);
});

test("a damaged zip is not marked, which is not 0", () => {
  const tasks = {
    getCardValue: null,
    getCardText: null,
    playComputerTurn: null,
    playUserTurn: null,
    main: null,
  };
  const notes = ["Not marked: damaged.zip cannot be read: it is damaged, or is not a zip."];
  expect(student("damaged")).toEqual({ name: "damaged", total: null, tasks, notes });
});

test("it leaves the originals as they were and no process behind, and says what it left out", async () => {
  expect(ran).toMatchObject({
    status: 0,
    err: expect.stringMatching(
      /^Found \d+ students: Moodle's .*\nLeft out.*: marks.xlsx\nThe reports are in .*\n$/,
    ),
  });
  const paths = globSync("**", { cwd: folder, dot: true });
  expect(paths.sort()).toEqual(Object.keys(handedIn).sort());
  for (const path of paths) expect(readFileSync(join(folder, path))).toEqual(Buffer.from(handedIn[path]));
  expect((await pidtree(process.pid)).filter(isRunning)).toEqual([]);
});

test("the spreadsheet has a row a student, and names stay text", () => {
  const rows = readFileSync(csv, "utf8").split("\r\n");
  expect(rows[0]).toBe(
    "\ufeffStudent,Total,getCardValue,getCardText,playComputerTurn,playUserTurn,main,Notes,Rules broken",
  );
  expect(rows).toHaveLength(JSON.parse(ran.out).students.length + 2);
  for (const name of ["'=mac", "'0042", "J. Muñoz i Güell"])
    expect(rows).toContainEqual(expect.stringContaining(`${name},10,1,1,3,3,2,,`));
});

test("a teacher sees progress, the notes and then the table, in their language", async () => {
  const work = folderOf({ "latin.java": LATIN, "empty/Main.java": "class Main {}", "paper/work.pdf": "" });
  const { out, err } = await open([work, "--lang", "ca"]).end();
  expect(err).toBe("Corregits 1 de 3\nCorregits 2 de 3\nCorregits 3 de 3\n");
  expect(out.split("\n")).toEqual([
    "S'han trobat 3 estudiants: una carpeta o un fitxer per estudiant.",
    "",
    "empty: 0/10",
    "- Cap fitxer .java no declara una classe SetIMig.",
    "",
    "latin: sense corregir",
    expect.stringMatching(/latin.java no és en UTF-8.*--encoding windows-1252/),
    "",
    "paper: sense corregir",
    expect.stringContaining("No té cap fitxer .java."),
    "",
    "                    get        get       play          play",
    "  Estudiant  Total  CardValue  CardText  ComputerTurn  UserTurn  main",
    "  (sobre)    10     1          1         3             3         2",
    "  empty      0      0          0         0             0         0",
    "  latin      –      –          –         –             –         –",
    "  paper      –      –          –         –             –         –",
    "",
    "Sense corregir: 2 de 3.",
    "",
  ]);
});

test("Ctrl-C keeps what was finished, ends the student's program and takes its folder away", async () => {
  const told = join(folderOf(), "told");
  const tellsAndSleeps = `try {
    String text = ProcessHandle.current().pid() + "\\n" + System.getProperty("user.dir") + "\\n";
    java.nio.file.Files.writeString(java.nio.file.Path.of(System.getenv("TOLD")), text);
    Thread.sleep(1_000_000);
  } catch (Exception e) {}`;
  const work = folderOf({
    "asleep.java": edited(["return card > 7", `${tellsAndSleeps} return card > 7`]),
    "Aaron.java": "class SetIMix {}",
  });
  const session = open([work, "--trust"], {
    env: { ...process.env, LC_ALL: "C.UTF-8", TOLD: told },
    columns: 80,
  });
  await eventually(() => expect(readFileSync(told, "utf8")).toMatch(/.+\n.+\n/));
  const [pid, runFolder] = readFileSync(told, "utf8").split("\n");
  await session.see("Marked 1 of 2");
  session.signal();
  expect(await session.status).toBe(130);
  for (const line of ["Aaron: 0/10", "asleep: not marked", "these marks are partial. Finished: 1 of 2."])
    await session.see(line);
  expect(isRunning(Number(pid))).toBe(false);
  expect(existsSync(join(runFolder, ".."))).toBe(false);
});
