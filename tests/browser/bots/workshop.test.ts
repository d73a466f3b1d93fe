import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { localDecimal } from "../../../words/numbers.ts";
import { scratchFolder } from "../../bots/support.ts";
import { built } from "../../support/built.ts";
import { download, expectAccessible, expectText, PHONE, press, stored, visit } from "../harness.ts";
import { call } from "../player/support.ts";
import { addMember, confirm, makeRoom, pairsOf, readRoom } from "../room/support.ts";
import { listenForEscapes, OUT_OF_REACH, play, WORKSHOP, write } from "./support.ts";

const starter = (file: string) => readFileSync(join("bots/starters", file), "utf8");
const TINY = { size: 5, fleet: [{ name: "raft", count: 1, size: 5 }], turnSeconds: 0 };

const LANGUAGES = [
  {
    name: "JavaScript",
    program: "node",
    file: "bot.mjs",
    firing: "const [row, column] = choose();",
    note: "console.error('aiming', row);",
  },
  {
    name: "Python",
    program: "python3",
    file: "bot.py",
    firing: "row, column = choose()",
    note: "; print('aiming', row, file=sys.stderr)",
  },
];

/** Typing gets a run ready, and its worker is started last. */
const untilPrepared = (page) => expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(1);

async function enterRoom(page, code: string) {
  await press(page, "Enter a room");
  await page.getByLabel("Room code").fill(code.toLowerCase());
  await page.getByLabel("Your bot's name").fill("Núria");
  await press(page, "Join");
  await page.getByText("Keep this tab open").waitFor();
}

async function inTheArena(program: string, { name, text }) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), text);
  const command = [join(await built("cli"), "cli/main.js"), "arena", `${program} ${name}`, "easy"];
  const flags = ["--seed", "workshop", "--move-ms", "60000", "--jobs", "1", "--json"];
  const { stdout } = await promisify(execFile)(process.execPath, [...command, ...flags], { cwd });
  return JSON.parse(stdout).bots[0];
}

test.for(LANGUAGES)(
  "in $name, from the starter to beating easy, and into a room",
  async ({ name, program, file, firing, note }) => {
    const page = await visit(WORKSHOP);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await page.getByLabel(name).check();
    const source = starter(file).replace(firing, firing + note);
    await write(page, source);
    const result = await play(page);
    expect(result).toMatch(/You beat easy.*more than luck.*fire next to it/s);
    await page.getByRole("button", { name: "Play 100 matches against normal" }).waitFor();

    const saved = await download(page, () => press(page, "Download"));
    expect(saved).toEqual({ name: file, text: source });
    const { wins, losses, shots } = await inTheArena(program, saved);
    expect(result).toContain(`${wins}–${losses}`);
    expect(result).toContain(`${localDecimal(shots, "en", 1)} ±`);

    await press(page, "Step through the matches");
    for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowRight");
    await expectText(page, ".lines", /> fire 1! aiming 0< A1> shot A1/);
    expect(await page.locator(".viewer [data-mark]").count()).toBe(4);
    await page.keyboard.press("Escape");

    const { code, host } = await makeRoom({ options: TINY, rounds: 1 });
    await enterRoom(page, code);
    const rival = await addMember(code, "Pau");
    await call("POST", `/rooms/${code}/start`, host);
    const [{ id }] = await pairsOf(code, 1);
    const read = async () => (await call("GET", `/matches/${id}`, rival)).match;
    for (const cell of ["A1", "B2"]) {
      await expect
        .poll(async () => (({ turn, seat }) => turn === seat)(await read()), { timeout: 120_000 })
        .toBe(true);
      await call("POST", `/matches/${id}/moves`, rival, { move: { type: "fire", cell } });
    }
    const { view, seat } = await read();
    expect(view.boards[seat].marks[0][0]).not.toBe(".");
    await call("POST", `/matches/${id}/moves`, rival, { move: { type: "resign" } });
    await page.getByText("Place: 1. Points: 1.", { exact: true }).waitFor();
    expect((await readRoom(code)).members[0]).toMatchObject({ name: "Núria", bot: true });
  },
);

test("an error points at its line, a foul says why, and endless code is stopped", async () => {
  const page = await visit(WORKSHOP, { viewport: PHONE });
  const run = async (from: string, to: string) => {
    await write(page, starter("bot.mjs").replace(from, to));
    return play(page);
  };
  const choosing = "return [row, sea";

  expect(await run(choosing, "return [row sea")).toMatch(
    /Error on line 16\s+SyntaxError: Unexpected token\s/,
  );
  expect(await run(choosing, "return [rwo, sea")).toMatch(
    /Error on line 16\s+ReferenceError: rwo is not defined/,
  );
  await expectText(page, ".at-fault", "rwo");
  await expectAccessible(page);
  await press(page, "Go to line 16");
  await page.keyboard.type("//");
  expect(await stored(page, "bot.source.javascript")).toContain("//  return [rwo");

  expect(await run(choosing, "return [0, 0, sea")).toMatch(
    /Foul.*A1.*Asked\s+fire 1\s+Sent\s+A1\s+Expected\s+one cell/s,
  );
  await press(page, "Step through that match");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  expect(await run(choosing, `for (;;) console.log(row); ${choosing}`)).toMatch(/flooded.*console\.error/s);
  expect(await run(choosing, `for (;;) console.error("again"); ${choosing}`)).toMatch(
    /no answer in 3 seconds.*again/s,
  );
  expect(await run("node:readline", "node:fs")).toMatch(/line 3.*only the modules readline and process/s);
});

test("once the pupil has typed, a run needs no network", async () => {
  const page = await visit(WORKSHOP);
  await write(page, "oops()");
  await untilPrepared(page);
  await page.context().setOffline(true);
  expect(await play(page)).toContain("oops is not defined");
});

test("a run can be stopped", async () => {
  const page = await visit(WORKSHOP);
  await write(
    page,
    starter("bot.mjs").replace(
      "function choose() {",
      "$& for (const end = Date.now() + 99; Date.now() < end; );",
    ),
  );
  await untilPrepared(page);
  await page.keyboard.press("Control+Enter");
  await page.getByText("Playing against easy").waitFor();
  await press(page, "Stop");
  await page.getByText("This bot already works").waitFor();
  await expect.poll(() => page.workers().length).toBe(0);
});

test.for(LANGUAGES)(
  "a bot in $name reaches neither the page, nor storage, nor the network",
  async ({ name }) => {
    const { probes, heard } = await listenForEscapes();
    const page = await visit(WORKSHOP);
    // The browser reports each thing that it refuses.
    page.context().removeAllListeners("console");
    await page.getByLabel(name).check();
    await write(page, probes[name.toLowerCase()]);
    expect(await play(page)).toMatch(OUT_OF_REACH);
    expect(heard).toEqual([]);
  },
);

test("code is kept as it is typed, a file asks before replacing it, and Forget me here removes it", async () => {
  const page = await visit(WORKSHOP);
  await write(page, "// mine");
  await page.reload();
  await page.mouse.move(9, 9);
  await expectText(page, ".cm-content", "// mine");

  const open = (name: string, text: string) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await open("Bot.java", "class Bot {}");
  await expectText(page, ".editor .fault", "neither JavaScript nor Python");
  await open("bot (1).mjs", `\uFEFF${starter("bot.mjs")}// theirs\n`.replaceAll("\n", "\r\n"));
  await press(page, "Replace it");
  await expect.poll(() => stored(page, "bot.source.javascript")).toBe(`${starter("bot.mjs")}// theirs\n`);
  await write(page, "// mine");

  const other = await page.context().newPage();
  await other.goto(new URL("/player/", WORKSHOP).href);
  await Promise.all([page.waitForEvent("load"), press(other, "Forget me here")]);
  expect(await other.evaluate(() => JSON.stringify(localStorage))).not.toContain("mine");
  expect(await page.locator("textarea").inputValue()).toBe(starter("bot.mjs"));
});

test("in a room, a syntax error shows at once, a reload keeps the seat, a foul resigns the match, and the bot can leave", async () => {
  const options = { ...TINY, placement: "manual" };
  const { code, host } = await makeRoom({ options, rounds: 2, breakSeconds: 600 });
  const page = await visit(WORKSHOP);
  page.on("dialog", (leaving) => leaving.accept());
  await write(page, "let x = ;");
  await enterRoom(page, code);
  await expectText(page, ".result:has(.error)", /has crashed.*Error on line 1/s);
  await write(page, starter("bot.mjs").replace('console.log("random")', "oops()"));
  await press(page, "Use my latest code");
  await page.reload();
  await page.getByText("Keep this tab open").waitFor();
  for (const name of ["Pau", "Mar", "Ona"]) await addMember(code, name);
  await call("POST", `/rooms/${code}/start`, host);
  const own = async () => (await readRoom(code)).members.find(({ bot }) => bot);

  await page.getByText("oops is not defined").waitFor();
  await expect.poll(own).toMatchObject({ losses: 1, status: "present" });
  await expectAccessible(page);
  await confirm(page, "Leave the room");
  await page.getByRole("button", { name: "Enter a room" }).waitFor();
  expect(await own()).toMatchObject({ status: "left" });
});
