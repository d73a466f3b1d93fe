import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { randomKey } from "../../client/api.ts";
import { RoomApi } from "../../client/rooms.ts";
import { useCli } from "../cli/harness.ts";
import { testWith } from "../support/installed.ts";
import { ROOT } from "../support/runtime.ts";
import { scratchFolder } from "./support.ts";

const cli = useCli({ shared: true });
const PATIENT = ["--move-ms", "60000", "--start-ms", "60000"];
const TINY = { size: 3, fleet: [{ name: "raft", count: 1, size: 2 }], turnSeconds: 0 };
const [JAVA, JS] = ["Bot.java", "bot.mjs"].map((file) =>
  readFileSync(join(ROOT, "bots/starters", file), "utf8"),
);

const open = (...args: string[]) => cli.open([...args, ...PATIENT], { env: process.env });
const moodle = (name: string, number: number) => `${name}_${number}_assignsubmission_file`;
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));

function folderOf(files) {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

testWith("a JDK")(
  "Moodle's zip plays under the students' names, and those who cannot are listed",
  async () => {
    const project = zipOf({
      "flota/pom.xml": "<project/>",
      "flota/src/main/java/cat/itb/Bot.java": `package cat.itb;\n${JAVA.replace('"random"', "Layout.TEXT")}`,
      "flota/src/main/java/cat/itb/Layout.java":
        'package cat.itb; class Layout { static String TEXT = "random"; }',
      "flota/src/main/java/org/example/Main.java":
        "class Main { public static void main(String[] a) { oops } }",
    });
    const download = zipOf({
      [`${moodle("Anna Puig", 1)}/flota.zip`]: project,
      [`${moodle("Biel Roca", 2)}/Bot.java`]: "class Bot { int x = y; }",
      [`${moodle("Carla <b>", 3)}/bot.rar`]: "Rar!",
      "Dani Gil_4_assignsubmission_onlinetext/onlinetext.html": "Sorry",
    });
    const folder = folderOf({ "class.zip": download });
    const [zip, page, csv] = ["class.zip", "page.html", "table.csv"].map((name) => join(folder, name));
    const { status, out } = await open(
      "arena",
      zip,
      "easy",
      "--matches",
      "1",
      "--html",
      page,
      "--csv",
      csv,
    ).end();
    expect(status).toBe(0);
    expect(out).toMatch(/^Found 4 students: Moodle's download, in folders.\nCannot play:\n/);
    expect(out).toMatch(
      /Biel Roca: Does not compile: Bot.java:1.*Carla <b>: .*only .zip.*Dani Gil: .*onlinetext/s,
    );
    expect(out).toMatch(/\d +Anna Puig +[01] +[01] +0 +\d+\.0/);
    expect(readFileSync(page, "utf8")).toMatch(/Standings.*Anna Puig.*Carla &#60;b&#62;.*Cross table/s);
    expect(readFileSync(csv, "utf8")).toMatch(/\nBiel Roca,{8}"?Does not compile/);
  },
);

test("a pattern is expanded, JSON names the absent, and a class with no bot is refused", async () => {
  const folder = folderOf({
    "anna (1)/bot.mjs": JS,
    "pau/bot.mjs": JS,
    "pol/notes.txt": "",
    "roc/bot.mjs": `${JS}}`,
  });
  const play = (path: string) => open("arena", path, "--trust", "--json", "--matches", "1").end();
  const { out, err } = await play(folder);
  expect(err).toMatch(/^Found 4 students/);
  expect(JSON.parse(out)).toMatchObject({
    bots: [{ name: "anna (1)", faults: [] }, { name: "pau" }],
    absent: [
      { name: "pol", cause: expect.stringContaining("No bot was handed in") },
      { name: "roc", cause: expect.stringMatching(/^Does not compile: bot.mjs:\d+: SyntaxError/) },
    ],
  });
  expect(JSON.parse((await play(join(folder, "*/bot.mjs"))).out).bots).toHaveLength(3);
  const none = await play(folderOf({ "anna.rar": "", "pau.rar": "" }));
  expect([none.status, none.err]).toEqual([1, expect.stringContaining("No hand-in can play.")]);
});

async function makeRoom() {
  const rooms = new RoomApi(cli.origin, "en");
  const { value } = await rooms.create({ rounds: 1, breakSeconds: 0, options: TINY });
  const host = { code: value.room.code, token: value.token };
  const names = async () => (await rooms.read(host)).value.room.members.map(({ name }) => name).sort();
  return { code: host.code, names, start: () => rooms.act(host, "start") };
}

test("programs of one name are different members, and each takes up its own place again", async () => {
  const folder = folderOf({ "a/bot.mjs": JS, "b/bot.mjs": JS });
  const [room, data] = [await makeRoom(), cli.folder()];
  const place = ["--room", room.code, "--server", cli.origin, "--data", data, "--trust"];
  const seat = (pupil: string) => open("bot", join(folder, pupil, "bot.mjs"), ...place);
  await seat("a").see("bot.mjs is in room");
  await seat("b").see("bot.mjs (2) is in room");
  await seat("b").see("bot.mjs (2) is in room");
  expect(await room.names()).toEqual(["bot.mjs", "bot.mjs (2)"]);
});

test("a class is seated, though its names are long or look alike, and plays to the end", async () => {
  const long = "Maria del Carme Puigdomènech";
  const pupils = [`${long} Roca`, `${long} Vila`, "Ian", "lan"];
  const folder = folderOf(Object.fromEntries(pupils.map((name) => [`${name}/bot.mjs`, JS])));
  const room = await makeRoom();
  expect((await open("bot", folder, "--trust", "--quick").end()).err).toContain("seated with --room");
  const session = open("bot", folder, "--trust", "--room", room.code, "--pause-ms", "1");
  await session.see(`Bots seated in room ${room.code}: 4.`);
  expect(await room.names()).toEqual([
    "Ian",
    "Maria del Carme Puig (2)",
    "Maria del Carme Puigdomè",
    "lan (2)",
  ]);
  await room.start();
  expect(await session.end()).toMatchObject({
    status: 0,
    out: expect.stringContaining("First place"),
    err: "",
  });
});

test("one command serves, makes a room and seats the class, and its link has the controls", async () => {
  const folder = folderOf({ "anna.mjs": JS, "pau.mjs": JS });
  const flags = [
    "--trust",
    "--pause-ms",
    "0",
    "--rounds",
    "1",
    "--turn-seconds",
    "0",
    "--data",
    cli.folder(),
  ];
  const session = open("room", "make", "--bots", folder, ...flags);
  const [, origin, code, pass] = await session.see(
    /(http:\S+)\/room\/\?code=(\w+)&view=projector#pass=(\S+)/,
  );
  const rooms = new RoomApi(origin, "en");
  const { token } = (await rooms.open(code, pass, randomKey())).value;
  await rooms.act({ code, token }, "start");
  await session.see("served until you press Ctrl-C");
  const { room } = (await rooms.read({ code })).value;
  expect(room.members.map(({ points }) => points).sort()).toEqual([0, 1]);
  session.signal();
  expect(await session.status).toBe(0);
});
