import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { within } from "../../cli/shell/waiting.ts";
import { Api } from "../../client/api.ts";
import { parseMatchLink } from "../../client/links.ts";
import { relay } from "../support/relay.ts";
import { readLog, useCli } from "./harness.ts";
import { eventually } from "./session.ts";

vi.mock("../../cli/shell/waiting.ts", { spy: true });

const cli = useCli({ shared: true });

const SCREEN = { columns: 80, rows: 24 };
const NO_CLOCK = ["--turn-seconds", "0"];
const at = (data: string, origin = cli.origin) => ["--server", origin, "--data", data];
const idIn = (data: string) => readLog(data).split(" ")[1];

/** An inviter on a terminal, and a guest. */
async function friends(args = [], data = cli.folder()) {
  const inviter = cli.open([...at(data), ...args], SCREEN);
  const [link] = await inviter.type("invite", /http\S+#invite=\w+/);
  const guest = cli.open(["join", link]);
  await inviter.see("Your turn");
  await guest.see("Battleship");
  return { inviter, guest, link };
}

describe("one line is one move, on the position that was showing", () => {
  test("of three shots typed offline, one is pending and one is fired", async () => {
    const [line, data] = [await relay(cli.origin), cli.folder()];
    const session = cli.open([...at(data, line.origin), ...NO_CLOCK], SCREEN);
    await session.type("start", "Your turn");
    line.cut();
    await session.type("a1\nb1\nc1", /still on its way[\s\S]*still on its way/);
    expect(session.err).toContain("Your move is on its way.");
    line.mend();
    await session.see("You: missile at A1");
    await session.end();
    expect(readLog(data).match(/Player: missile/g)).toHaveLength(1);
  });

  test("a shot that the clock overtakes is dropped with a word", async () => {
    const [line, data] = [await relay(cli.origin), cli.folder()];
    const session = cli.open([...at(data, line.origin), "--turn-seconds", "1"], SCREEN);
    // With its socket and its polls held up, the terminal shows the opening position however long this takes.
    line.hold(/\/live|\/moves|\?after=[1-9]/);
    await session.type("start", "Your turn");
    session.press("a1\n");
    const [id] = readdirSync(join(data, "seats"))[0].split("-");
    await eventually(async () =>
      expect((await new Api(cli.origin, "en").matchLog(id)).value.text).toContain("out of time"),
    );
    line.mend();
    await session.see('"A1" was not played: the position changed');
    expect((await session.end()).out).not.toContain("You: missile");
  });

  test.each([
    [["set-i-mig", "--script", "1,6,7"], "1"],
    [["enchant", "--script", "fire,lose"], "enchant"],
  ])("%j: a doubled line plays once on a terminal, and twice from a script", async (args, typed) => {
    // A first move that was slow enough to be shown as pending would have the second refused in other words.
    vi.mocked(within).mockImplementation((_, work) => work);
    onTestFinished(() => vi.mocked(within).mockReset());
    const data = cli.folder();
    const session = cli.open([...at(data), ...args], SCREEN);
    await session.see("> ");
    const { out, err } = await session.end(`${typed}\n${typed}\n`);
    expect(out + err).toContain(`"${typed}" was not played`);
    const scripted = cli.folder();
    await cli.pipe([...at(scripted), ...args], typed, typed);
    const moves = async (folder) =>
      (await new Api(cli.origin, "en").record(idIn(folder))).value.moves.filter(
        ({ move }) => move.type !== "finish",
      );
    expect([(await moves(data)).length, (await moves(scripted)).length]).toEqual([1, 2]);
  });
});

describe("nobody loses a match by a slip", () => {
  test("resign asks, and only a yes will do", async () => {
    const session = cli.open(NO_CLOCK, SCREEN);
    await session.type("start", "Your turn");
    await session.type("resign", /"cancel" would end it[\s\S]*\(yes\/no\) /);
    await session.type("", "Nothing has changed.");
    await session.type("a1", "CPU: missile");
    await session.type("cancel", "can no longer be cancelled");
    await session.type("resign", "(yes/no) ");
    await session.type("Sí", "CPU wins (by resignation)");
  });

  test("cancel ends a match that nobody has fired in, with no winner", async () => {
    const { inviter, guest } = await friends();
    await guest.type("cancelar partida", "No winner (cancelled)");
    await inviter.see("No winner (cancelled)");
  });

  test("leaving a friend's running clock asks first", async () => {
    const { inviter, link } = await friends();
    for (const line of ["start", "invite", `watch ${link}`, "quit"]) {
      await inviter.type(line, /Leave this match\?[\s\S]*\(yes\/no\) /);
      await inviter.type("no", "Nothing has changed.");
    }
    await inviter.type("start", "(yes/no) ");
    await inviter.type("y", "Fleet of CPU");
    await inviter.type("start", "The match is paused.");
  });

  test("leaving withdraws a rematch offer, and the series can still go on", async () => {
    const { inviter, guest } = await friends();
    await guest.type("resign", "Player 1 wins");
    await inviter.see("You win");
    await inviter.type("rematch", "Waiting for the other player.");
    expect((await inviter.end()).out).toContain("Your offer of a match is withdrawn.");
    await guest.see("The rematch is no longer on offer.");
    await guest.type("rematch", /Series, match 2: You 0 - 1 Player 1\nWaiting/);
  });
});

describe("verify compares a record with what this terminal saw", () => {
  test("all of it, a part, or nothing", async () => {
    const data = cli.folder();
    const { inviter, guest, link } = await friends(NO_CLOCK, data);
    await inviter.end();
    await guest.type("resign", "Player 1 wins");
    expect((await cli.pipe([...at(data), "verify", link])).err).toMatch(/the first \d of \d events/);
    expect((await cli.pipe(["verify", link])).err).toMatch(/^Not compared with a match/);

    const file = join(data, "whole.json");
    await cli.pipe([...at(data), ...NO_CLOCK], "start", "a1");
    await cli.pipe(at(data), "resume", "b1", "resign", `record ${file}`);
    expect((await cli.pipe([...at(data), "verify", file])).err).toMatch(/and all \d+ events/);
  });

  test("a miss moved to another empty cell holds anywhere but here", async () => {
    const data = cli.folder();
    const file = join(data, "record.json");
    const args = ["--size", "8", "--fleet", "raft 1 1", "--seed", "forged", "--level", "easy", ...NO_CLOCK];
    const { out } = await cli.pipe([...at(data), ...args], "start", "a1", "resign", `record ${file}`);
    expect(out).toContain("You: missile at A1, miss");
    const record = JSON.parse(readFileSync(file, "utf8"));
    record.moves.find(({ seat, move }) => seat === 0 && move.type === "fire").move.cell = "A2";
    record.events.find(({ seat, type }) => seat === 0 && type === "shot").cell = "A2";
    writeFileSync(file, JSON.stringify(record));
    expect((await cli.pipe(["verify", file])).status).toBe(0);
    const here = await cli.pipe([...at(data), "verify", file]);
    expect(here).toEqual({ status: 1, out: "", err: expect.stringContaining("not the match that was seen") });
  });
});

describe("in 80 × 24", () => {
  test.each(["en", "es", "ca"])("a 15 × 15 board stays whole, in %s", async (lang) => {
    const session = cli.open(["--size", "15", "--lang", lang, ...NO_CLOCK], SCREEN);
    for (const line of ["start", "a1", "print", "resign\nyes"]) {
      await session.type(line, /\n15 [\s\S]*> $/);
      expect(session.screen).toMatch(/CPU\n +A B .* O +A B .* O\n[\s\S]*\n15 /);
    }
  });

  test.each([["en"], ["ca", "--placement", "manual"]])(
    "the QR code and its link stay whole: %s",
    async (...args) => {
      const session = cli.open(["--lang", ...args], SCREEN);
      const [link] = await session.type("invite", /http\S+#invite=\w+/);
      await session.see("> ");
      for (const row of renderUnicodeCompact(link, { border: 2 }).split("\n"))
        expect(session.screen).toContain(row);
      expect(session.screen.replaceAll("\n", "")).toContain(link);
      expect(session.screen).toContain("--server");
    },
  );

  test("a friend who connects does not push the boards' top off the screen", async () => {
    const inviter = cli.open(NO_CLOCK);
    const [link] = await inviter.type("invite", /http\S+#invite=\w+/);
    const guest = cli.open(["join", link], SCREEN);
    await guest.see("Player 1: connected");
    await inviter.end();
    await guest.see("Player 1: not connected");
    expect(guest.screen).toMatch(/Your fleet +Fleet of Player 1/);
  });

  test("touching ships are told apart", async () => {
    const session = cli.open(
      ["--size", "5", "--fleet", "yawl 2 3, raft 1 2", "--placement", "manual"],
      SCREEN,
    );
    await session.type("start\nplace c1 a1\nplace a2 v\nplace e1 d1", "Your turn");
    expect(session.screen).toMatch(/ 1 < = > < > .*\n 2 \^ .*\n 3 \| .*\n 4 v /);
  });
});

describe("review", () => {
  test("Battleship: after the end, with progress, and by link or file", async () => {
    const data = cli.folder();
    const args = ["--size", "4", "--fleet", "yawl 1 3", "--seed", "review", ...NO_CLOCK];
    const session = cli.open([...at(data), ...args], SCREEN);
    await session.type("start", "Your turn");
    await session.type("a1", "CPU: missile");
    await session.type("review", "once it has ended");
    await session.type("resign\nyes", "CPU wins");
    await session.type("review", /Reviewing [█░]+ \d+%[\s\S]*You +CPU\n +Shots +1 +1\n/);
    // 2 of the 16 places for the yawl hold a corner, and 4 hold a middle cell.
    await session.see(/Shot 1: A1, \w+\. Its chance was 13%\. [BC][23] had 25%\./);
    await session.type(`record ${join(data, "match.json")}`, "Record saved");
    const byFile = await cli.pipe(["review", join(data, "match.json")]);
    expect(byFile.out).toMatch(/^Battleship: CPU wins.*\n +Player +CPU\n[\s\S]*Aim +50%/);
    await session.end();
    expect(await cli.spawn(["review", `${cli.origin}/battleship/?match=${idIn(data)}`]).end()).toEqual(
      byFile,
    );
  });

  test("Set i mig: out of the transcript, and by the link that a terminal gives at the end", async () => {
    const args = ["set-i-mig", "--hands", "2", "--script", "7,7,6,5,4"];
    const { out, err } = await cli.pipe(args, "1", "review", "0");
    expect([out.includes("Slips"), err]).toEqual([
      false,
      expect.stringMatching(/Hand 1, with 7\. The player drew\. That wins .*the other choice/),
    ]);
    const [, link] = /review\s+"(\S+)"/.exec((await cli.open(args, SCREEN).end("0\n")).err);
    expect((await cli.pipe(["review", link])).out).toMatch(/Slips +0 \/ 1/);
  });

  test("Enchant: the casts so far", async () => {
    const { out } = await cli.pipe(["enchant", "--script", "fire"], "enchant", "anàlisi");
    expect(out).toMatch(/ice +0 \(0\.2\)\n +fire +1 \(0\.2\)\n/);
  });

  test("what is no record is refused", async () => {
    expect(await cli.pipe(["review", "-"], "{}")).toMatchObject({ status: 1, out: "" });
  });
});

describe("words", () => {
  test.each([
    [["--size", "99", "--lang", "ca"], "mida: com a màxim 26."],
    [["set-i-mig", "--script", "2,11"], "--script 2: A card is a whole number from 1 to 10."],
    [["set-i-mig", "--deck", "french", "--lang", "es"], "--deck: debe ser endless o spanish."],
    [["enchant", "--weapon", `${"x".repeat(41)} 1-2 1`], "--weapon 1, name: at most 40 characters."],
    [["--fleet", '[{"name": "", "count": 1, "size": 1}]'], "fleet 1, name: cannot be empty."],
  ])("%j names the field as the terminal does", async (args, message) => {
    expect((await cli.pipe(args)).err).toBe(`${message}\n`);
  });

  test("a spectator's series score does not run into the names", async () => {
    const { inviter, guest, link } = await friends();
    await guest.type("resign", "Player 1 wins");
    await guest.type("rematch", "Series");
    await inviter.see("asks for a rematch");
    const { rematch } = (await new Api(cli.origin, "en").read(parseMatchLink(link))).value.match;
    await cli
      .open(["watch", link.replace(/=.*/, `=${rematch.id}`)], SCREEN)
      .see("Player 1 (1), Player 2 (0)");
  });
});
