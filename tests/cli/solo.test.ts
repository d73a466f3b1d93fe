import { describe, expect, test } from "vitest";
import { playUserTurn } from "../../cli/games/set-i-mig.ts";
import { playSolo } from "../../cli/games/solo.ts";
import { Context } from "../../cli/shell/context.ts";
import { readCase, readLog, useCli } from "./harness.ts";
import { fakeStreams } from "./session.ts";

const cli = useCli({ shared: true });

describe.each([
  ["the binary", (args) => cli.spawn(args)],
  ["in process", (args) => cli.open(args)],
])("transcripts, %s", (_, start) => {
  test.each([
    ["set-i-mig-bust.txt", "set-i-mig --lang ca --script 2,3,3", "1\n1\n"],
    ["set-i-mig-win.txt", "set-i-mig --lang ca --script 10,6,1,5,5", "1\n1\n0\n"],
    ["set-i-mig-win.txt", "set-i-mig --lang=CA --script Rei;6;1;5;5", "\uFEFFSí\r\n\r\n y \r\nno"],
    ["set-i-mig-bank.txt", "--lang ca set-i-mig --script 6,10,6", "0\n1\n1\n"],
    [
      "enchant-es.txt",
      "enchant --lang es --script fire,agility,lose",
      "hechizar\nenchant\nENCANTAR\nsalir\n",
    ],
  ])("%s from %s", async (name, line, input) => {
    expect(await start(line.split(" ")).end(input)).toMatchObject({ status: 0, out: readCase(name) });
  });
});

describe("Set i mig", () => {
  test("any other answer is asked again, and a hint stays out of the transcript", async () => {
    const { out, err } = await cli.pipe(["set-i-mig", "--script", "5,6"], "2", "maybe", "hint", "0");
    expect(out.match(/keep playing/g)).toHaveLength(4);
    expect(err).toContain("Answer 1 for another card");
    expect(err).toContain("26.4% standing, 21.7% drawing");
    expect(out).not.toContain("%");
  });

  test("several hands keep a score", async () => {
    const args = ["set-i-mig", "--hands", "2", "--deck", "Spanish", "--script", "7,7,6,5,4"];
    const { out } = await cli.pipe(args, "1", "0");
    expect(out).toMatch(/Hand 2 of 2\nYou drew the card: 6 of \w+/);
    expect(out).toMatch(/Score: Player 1 - 1 Bank\nNo winner/);
  });

  test.each([[""], ["quit\n0\n"]])("leaving in mid-hand with %j ends the match", async (input) => {
    const data = cli.folder();
    const { status, out } = await cli.open(["set-i-mig", "--server", cli.origin, "--data", data]).end(input);
    expect(status).toBe(0);
    expect(out).toMatch(/keep playing\?\n$/);
    expect(readLog(data)).toContain(" END ");
  });

  test.each([
    [[2, 3, 3], "1\n1\n", 8],
    [[7, 10, 7], "1\n1\n", 14.5],
    [[6, 10, 6], "0\n", 6],
  ])("playUserTurn on %j gives the final total", async (script, input, total) => {
    const streams = fakeStreams();
    const invocation = { ...streams, env: {}, signal: new AbortController().signal };
    const context = new Context(invocation, "ca", { server: cli.origin, data: cli.folder() });
    streams.stdin.end(input);
    expect.assertions(1);
    await playSolo(context, "set-i-mig", { script }, async (_, connection) => {
      expect(await playUserTurn(context, connection)).toBe(total);
    });
  });

  test.each([
    ["--script 2,11", "1 to 10"],
    ["--script 2,x", 'whole number, not "x"'],
    ["--hands 101", "hands"],
  ])("%s fails and prints no transcript", async (flags, cause) => {
    const failed = await cli.pipe(["set-i-mig", ...flags.split(" ")]);
    expect(failed).toEqual({ status: 1, out: "", err: expect.stringContaining(cause) });
  });
});

describe("Enchant", () => {
  test("hard mode adds and chooses weapons", async () => {
    const args = ["enchant", "--hard", "--script", "fire,agility,ice"];
    const lines = [
      "add Hammer of Doom 10-20 1,5",
      "enchant",
      "enchant dagger",
      "choose 2",
      "enchant",
      "print",
    ];
    const { out } = await cli.pipe(args, ...lines);
    expect(out.split("\n\n").slice(-2)).toEqual([
      "1. Quick Dagger of the Nooblet\n5 - 10 attack damage\n1.7 attack speed\n+5 agility\n4.41 DPS",
      "2. Inferno Icy Hammer of Doom (Best DPS)\n10 - 20 attack damage\n1.5 attack speed\n+5 fire damage\n+5 ice damage\n10.00 DPS\n",
    ]);
  });

  test("refusals name their cause", async () => {
    const args = ["enchant", "--hard", "--weapon", "Axe 1-2 1", "--weapon", "Big Axe 3-4 1"];
    const lines = ["enchant 3", "enchant axe", "add Club", "add Club 9-2 1", "hint poison"];
    const { status, out } = await cli.pipe(args, ...lines);
    expect(status).toBe(0);
    expect(out.match(/from 1 to 2/g)).toHaveLength(2);
    expect(out).toMatch(/name, damage and speed.*\n.*minimum damage.*\n"poison" is none of these/);
    expect((await cli.pipe(["enchant", "--script", "fire,fire"])).status).toBe(1);
  });

  test("the odds", async () => {
    const { out } = await cli.pipe(["enchant"], "hint", "hint fire");
    expect(out).toMatch(/ice +20%/);
    expect(out.match(/[\d.]+ more casts/g)).toEqual(["4.59 more casts"]);
  });

  test("on a terminal, each cast is also told", async () => {
    const session = cli.open(["enchant", "--hard", "--script", "ice"], { columns: 80 });
    await session.see("> ");
    await session.type("enchant", "Icy Dagger");
    const { err } = await session.end();
    expect(err).toMatch(/agility lowers it[\s\S]*Spell cast: ice/);
  });
});
