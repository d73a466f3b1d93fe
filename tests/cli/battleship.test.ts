import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { Seats } from "../../cli/data/seats.ts";
import { DataFolder } from "../../system/data-folder.ts";
import { stranger } from "../support/stranger.ts";
import { readLog, useCli } from "./harness.ts";
import { eventually } from "./session.ts";

const cli = useCli({ shared: true });

/** Both fleets fill the board, so every shot hits and whoever fires first wins. */
const TINY = ["--size", "2", "--fleet", "raft 4 1", "--turn-seconds", "0"];
const EVERY_CELL = ["a1", "a2", "b1", "b2"];
const at = (data: string) => ["--server", cli.origin, "--data", data];
const screenOf = (session) => stripVTControlCharacters(session.out).split("\n");

describe("piped", () => {
  test("a whole match, with both boards and inventories side by side", async () => {
    const { status, out } = await cli.pipe([...TINY, "--first", "me"], "start", "print", ...EVERY_CELL, "a1");
    expect(status).toBe(0);
    expect(out).toMatch(/Your fleet +Fleet of CPU\n +A B +A B\n 1 S S +1 \. \.\n/);
    expect(out).toMatch(/4\/4 raft \(1\) +4\/4 raft \(1\)/);
    expect(out).toContain("You: missile at B2, sunk (raft B2)\nYou win (fleet sunk)\n");
    expect(out).toMatch(/The match has ended.\n$/);
    expect(out).not.toContain("\u001b");
  });

  test("untidy input plays the same match as clean input", async () => {
    const args = ["--seed", "tidy", "--turn-seconds", "0"];
    const clean = await cli.pipe(args, "start", "fire B7", "fire C7", "fire D7", "fire E7", "print", "quit");
    const untidy = "\uFEFFCOMENZAR\r\n\r\n b 7 \r\nLANZAR\tc,7\r\n7D\r\nllançar e-7\r\n \r\nimprimir";
    expect((await cli.open(args).end(untidy)).out).toBe(clean.out);
    expect(clean.out.match(/You: missile/g)).toHaveLength(4);
  });

  test("refused commands say why, lose nothing and leave the status at 0", async () => {
    const lines = [
      "b7",
      "resume",
      "start",
      "fire",
      "fire z",
      "k1",
      "b7",
      "b7",
      "place a1",
      "rematch",
      "record",
    ];
    const { status, out } = await cli.pipe([], ...lines, "\u001b[2Jx", "quit", "c7");
    expect(status).toBe(0);
    for (const reason of [
      "no match",
      "no unfinished",
      '"z" is not a cell',
      "off the board",
      "already fired",
    ]) {
      expect(out).toContain(reason);
    }
    expect(out).toContain('"\uFFFD[2Jx" is not a command');
    expect(out.match(/You: missile/g)).toHaveLength(1);
  });

  test("config shows and changes the next match, and warns of a fleet that does not fit", async () => {
    const changes = [
      "configurar tamaño 3",
      "start",
      "config fleet=raft 2 1",
      "config level easy",
      "config clock 0",
    ];
    const { out } = await cli.pipe(
      ["--no-touching", "--shoot-again"],
      ...changes,
      "config",
      "start",
      "config szie 4",
      "config qqqqqq",
      "config fleet",
    );
    expect(out.match(/3 × 3/g).length).toBeGreaterThan(4);
    expect(out.match(/^Battleship: .*/gm)).toEqual([
      "Battleship: 3 × 3, 2 raft (1), CPU easy, no clock, no touching, a hit shoots again",
    ]);
    expect(out).toMatch(/fleet +raft 2 1/);
    expect(out).toContain('"szie" is not a setting. Did you mean "size"?');
    expect(out).toContain('"qqqqqq" is not a setting. Type "config"');
  });

  test("a hint maps the chances and names a shot", async () => {
    const { out } = await cli.pipe(
      ["--size", "2", "--fleet", "raft 1 1", "--placement", "manual"],
      "start",
      "place a1",
      "hint",
    );
    expect(out).toContain("    A  B\n 1 25 25\n 2 25 25\n");
    expect(out).toMatch(/Try [AB][12]: 25% to hit/);
    expect((await cli.pipe(TINY, "start", "a1", "pista")).out).toContain(" 1  # !!\n 2 !! !!\n");
  });

  test("a rough hint says that it is", async () => {
    const { out } = await cli.pipe(["--size", "12", "--fleet", "boat 40 2"], "start", "hint");
    expect(out).toMatch(/only a rough chance[\s\S]*Try \w+: /);
  });

  test("a fleet is placed by hand, ship by ship", async () => {
    const args = [
      "--size",
      "4",
      "--fleet",
      "cruiser 1 3, raft 2 1",
      "--placement",
      "manual",
      "--no-touching",
    ];
    const lines = ["place undo", "place a1 h", "place undo", "place a1 a3", "place b2", "place d1", "print"];
    const { out } = await cli.pipe(args, "start", ...lines, "place raft d4", "place c3", "print");
    expect(out).toContain("Next ship: cruiser (3).");
    expect(out).toContain("No ship has been placed yet.");
    expect(out).toMatch(/^(?!Battleship:).*touch/m);
    expect(out).toContain("Your fleet is already placed.");
    expect(out).toMatch(/ 1 S \. \. S .*\n 2 S \. \. \. .*\n 3 S \. \. \. .*\n 4 \. \. \. S /);
    expect((await cli.pipe(args, "start", "place random")).out).toContain("You: fleet placed");
  });

  test("a rematch alternates who starts and keeps the score", async () => {
    const { out } = await cli.pipe(TINY, "start", ...EVERY_CELL, "rematch", ...EVERY_CELL, "print");
    expect(out).toMatch(/CPU: missile.*\nSeries, match 2: You 1 - 0 CPU/);
    expect(out).toContain("CPU wins (fleet sunk)\nSeries, match 2: You 1 - 1 CPU");
  });

  test("the record of an ended match is saved, and never over a file", async () => {
    const file = join(cli.folder(), "my match.json");
    const { out } = await cli.pipe([], "start", "resign", "record", `record "${file}"`, `record ${file}`);
    expect(out).toContain("The record cannot be saved");
    const paths = out.match(/(?<=sobremesa verify ).*/g);
    expect(paths).toHaveLength(2);
    for (const path of paths) expect((await cli.pipe(["verify", path])).out).toContain("Verified");
    expect(out.match(/Record saved/g)).toHaveLength(2);
  });

  test.each([
    ["es-MX", "Tú: bandera blanca"],
    ["ca", "Tu: bandera blanca"],
    ["de-DE", "You: white flag"],
  ])("the locale %s sets the language, and help fits 80 columns", async (locale, resigned) => {
    const { out } = await cli.open([], { locale }).end("help\nconfig\nstart\nresign\n");
    expect(out).toContain(resigned);
    expect(out.split("\n").filter((line) => line.length > 80)).toEqual([]);
  });
});

describe("leaving and coming back", () => {
  test("quitting pauses, resume takes up the latest, and the log file has each line once", async () => {
    const data = cli.folder();
    const first = await cli.pipe(at(data), "start", "a1", "config size 12", "start", "b2");
    expect(first.err).toContain(join(data, "sobremesa.log"));
    expect(first.out.match(/The match is paused/g)).toHaveLength(2);

    const lines = ["matches", "resume 3", "resume", "b2", "c3", "pause", "resume 2", "resume", "resign"];
    const { out } = await cli.pipe(at(data), ...lines);
    expect(out).toMatch(/1\. \w+ {2}12 × 12.*\n2\. \w+ {2}10 × 10/);
    expect(out).toContain("numbered from 1 to 2");
    expect(out).toContain("Clock paused until your next shot.\nYou have already fired at B2.");

    const ids = new Set(readLog(data).match(/(?<=Z )\w+/g));
    expect(ids.size).toBe(2);
    for (const id of ids) {
      const served = await (await fetch(`${cli.origin}/api/matches/${id}/log`)).text();
      expect(
        readLog(data)
          .match(new RegExp(`.* ${id} .*\n`, "g"))
          .join(""),
      ).toBe(served);
    }
    expect(readdirSync(join(data, "seats"))).toHaveLength(1);
  });

  test("a seat on a server that is away is told of, and kept", async () => {
    const data = cli.folder();
    const origin = await stranger(({ socket }) => socket.destroy());
    await new Seats(new DataFolder(data, "en")).save({ server: origin, id: "far", seat: 0, token: "t" });
    expect((await cli.pipe(at(data), "resume")).out).toBe("There is no unfinished match.\n");
    expect((await cli.pipe(["--data", data], "resume")).out).toContain("far: No Sobremesa server answers");
    expect(readdirSync(join(data, "seats"))).toEqual(["far-0.json"]);
  });

  test("the log file follows a match while it is played", async () => {
    const data = cli.folder();
    cli.open(at(data)).press("start\nb7\n");
    await eventually(() => expect(readLog(data)).toContain("Player: missile at B7"));
  });

  test("a ship named after another match costs that match no line of the log file", async () => {
    const data = cli.folder();
    await cli.pipe(at(data), "start");
    const [, id] = readLog(data).split(" ");
    const fleet = JSON.stringify([{ name: id, count: 1, size: 2 }]);
    await cli.pipe([...at(data), "--fleet", fleet], "start", "resign");
    await cli.pipe(at(data), "resume", "b7", "resign");
    expect(readLog(data)).toContain(`1 ${id} (2)`);
    expect(readLog(data)).toContain(`${id} Player: missile at B7`);
  });

  test("a log file that cannot be written is said once, and stops nothing", async () => {
    const data = cli.folder();
    mkdirSync(join(data, "sobremesa.log"));
    const { status, out, err } = await cli.pipe(at(data), "start", "start", "resign");
    expect([status, err.match(/cannot be written/g).length]).toEqual([0, 1]);
    expect(out).toContain("CPU wins");
  });
});

describe("on a terminal", () => {
  test("a timeout shows above the prompt and keeps what was typed", async () => {
    const session = cli.open(["--turn-seconds", "1", "--size", "26"], { columns: 80 });
    session.press("start\nfire Z");
    await session.see(/Your turn 0:0\d> fire Z/);
    // The third missed turn stops the clock, so nothing can overtake the rest of the line.
    await session.see(
      /(You: out of time, turn lost\nCPU: missile at [\s\S]*){3}clock paused\n+Your turn> fire Z/,
    );
    await session.type("26", "You: missile at Z26");
  });

  test("boards too wide to sit side by side are stacked, and nothing passes 80 columns", async () => {
    const session = cli.open(["--size", "26", "--turn-seconds", "0"], { columns: 80 });
    await session.type("start", /Your fleet\n[\s\S]*\n {3}Fleet of CPU\n/);
    await session.type("hint", "to hit.");
    expect(screenOf(session).filter((row) => row.length > 80 && !row.includes("Log:"))).toEqual([]);
  });

  test("tab completes commands, settings and values, and the arrows recall a line", async () => {
    const session = cli.open(["--lang", "es"], { columns: 80 });
    await session.see("> ");
    for (const [start, completed] of [
      ["conf", "igurar "],
      ["ni", "vel "],
      ["alm", "irante "],
    ]) {
      session.press(start);
      await session.see(start);
      session.press("\t");
      await session.see(completed);
    }
    await session.type("", "CPU almirante");
    session.press("\u001b[A");
    await session.type("", "CPU almirante");
  });

  test("Ctrl-C pauses the match, and the next run says that it waits", async () => {
    const data = cli.folder();
    const session = cli.open(at(data), { columns: 80 });
    await session.type("start", "Your turn");
    session.press("\u0003");
    expect(await session.status).toBe(0);
    expect(readLog(data)).toContain("clock paused");
    await cli.open(at(data), { columns: 80 }).see("Unfinished matches: 1.");
  });

  test.each([
    [{}, true],
    [{ NO_COLOR: "1" }, false],
    [{ TERM: "dumb" }, false],
  ])("colour with %j is %s", async (env, coloured) => {
    const session = cli.open([], { columns: 80, env });
    await session.type("start", "Your turn");
    expect(session.out.includes("\u001b[32mS")).toBe(coloured);
  });
});
