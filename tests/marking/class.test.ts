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
import { edited, FAULTY, PLAIN, RIGHT, zip } from "./submissions.ts";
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
  ...Object.entries(FAULTY).map(([name, source]) => ({ [`${name}.java`]: source })),
);
const folder = folderOf(handedIn);
const csv = join(folderOf(), "marks.csv");
let ran: { status: number | null; out: string; err: string };

beforeAll(async () => {
  // Only CPU time may stop a case here, since the wall clock runs on while a busy machine does other work.
  for (const limits of [RUNNING, RUNNING_AGAIN]) limits.wallMs = CLASS_TIMEOUT_MS;
  const env = { ...process.env, LC_ALL: "C", JAVA_TOOL_OPTIONS: "-Duser.language=ca -Duser.country=ES" };
  ran = await open([folder, "--json", "--csv", csv, "--encoding", "windows-1252"], { env }).end();
}, CLASS_TIMEOUT_MS);

const student = (name: string) => JSON.parse(ran.out).students.find((one) => one.name === name);

for (const name of [...Object.keys(RIGHT), "0042"]) {
  test(`${name} gets ten, where the locale writes 7,5 and another student needs --encoding`, () => {
    const tasks = { getCardValue: 1, getCardText: 1, playComputerTurn: 3, playUserTurn: 3, main: 2 };
    expect(student(name)).toMatchObject({ name, total: 10, tasks, notes: [] });
  });
}

const ONE_CASE = [1, 1, 2.5, 3, 2];
const NOTHING = [0, 0, 0, 0, 0];
const LOSSES: Record<string, [points: number[], ...notes: string[]]> = {
  "draws-on-a-tie": [
    [1, 1, 1.5, 3, 1.5],
    "playComputerTurn(5.0) with cards 2 3: Line 3: expected no more output or",
    "Expected it to return 5.0, got 6.0.",
    `main() with cards 5 5 and answers 0: Line 6: expected "El resultat de l'ordinador és: 5.0", got "L'ordinador ha tret un: 1".`,
  ],
  "wrong-text": [[1, 0.9, 2.5, 2, 1.5], 'getCardText(9): Expected it to return "cavall", got "caball".'],
  "bust-at-the-limit": [[1, 1, 3, 2, 1.25], 'Line 8: expected "Resultat actual: 7.5", got no more output.'],
  "wrong-signatures": [
    [0, 0, 3, 3, 0],
    'but found "public static float getCardValue(int)"',
    'Expected "public static String getCardText(int)", but the method is missing.',
    'but found "public void main(String[])"',
  ],
  "no-king": [[1, 1, 2.5, 2.5, 1.5], "nextInt(1, 10) can never deal a king"],
  "own-cards": [[1, 1, 0, 0, 0], "It took no card from ItbRandomizer.nextInt"],
  "endless-loop": [ONE_CASE, "at the time limit, perhaps in an endless loop (endless-loop.java:21)."],
  "endless-output": [ONE_CASE, "at the output limit", 'got "again"'],
  "endless-memory": [ONE_CASE, "at the memory limit of 256 MB"],
  exception: [ONE_CASE, "It threw java.lang.ArrayIndexOutOfBoundsException", "(exception.java:21)"],
  "more-input": [ONE_CASE, "It asked for more input than this case has (more-input.java:21)."],
  "exits-in-a-turn": [ONE_CASE, "It called System.exit instead of returning its value"],
  "does-not-compile": [NOTHING, "Does not compile: does-not-compile.java:27: cannot find symbol"],
};

for (const [name, [points, ...notes]] of Object.entries(LOSSES)) {
  test(`${name} loses only the points that it should, and is told why`, () => {
    const mark = student(name);
    expect(Object.values(mark.tasks)).toEqual(points);
    expect(mark.total).toBeCloseTo(points.reduce((sum, task) => sum + task));
    for (const note of notes) expect(mark.notes.join("\n")).toContain(note);
  });
}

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
    err: expect.stringMatching(/^Found \d+ students: Moodle's .*\nLeft out.*: marks.xlsx\n$/),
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
  const work = folderOf({ "latin.java": LATIN, "empty/notes.txt": "" });
  const { out, err } = await open([work, "--lang", "ca"]).end();
  expect(err).toBe("Corregits 1 de 2\nCorregits 2 de 2\n");
  expect(out.split("\n")).toEqual([
    "S'han trobat 2 estudiants: una carpeta o un fitxer per estudiant.",
    "",
    "empty: 0/10",
    "- Cap fitxer .java no declara una classe SetIMig.",
    "",
    "latin: sense corregir",
    expect.stringMatching(/latin.java no és en UTF-8.*--encoding windows-1252/),
    "",
    "  Estudiant  Total  Value  Text  ComputerTurn  UserTurn  main",
    "  (sobre)    10     1      1     3             3         2",
    "  empty      0      0      0     0             0         0",
    "  latin      –      –      –     –             –         –",
    "",
    "Sense corregir: 1 de 2.",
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
  const session = open([work], { env: { ...process.env, LC_ALL: "C.UTF-8", TOLD: told }, columns: 80 });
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
