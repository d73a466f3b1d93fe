import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { useCli } from "./harness.ts";

const cli = useCli({ shared: true });

const SCREEN = { columns: 80, rows: 24 };
const CLASSIC = ["--fleet", "classic", "--level", "easy", "--turn-seconds", "0", "--seed", "salvo"];

test("a script fires salvos as people type them, and a bad one is refused whole", async () => {
  const { out } = await cli.pipe(
    [...CLASSIC, "--salvo"],
    "start",
    "a1",
    "a1 b2 c3 d4 a1",
    "a1 b2 c3 d4 k5",
    "a1 b2 c3 d4 five",
    "fire a1,b 2, 3c d4e5",
    "hint",
    "config salvo",
    "config shoot-again yes",
    "resign",
    "review",
  );
  for (const refusal of [
    "takes 5 shots, not 1",
    "A1 is in the salvo twice",
    "K5 is off the board",
    '"five" is not a cell',
    "Salvo cannot be played with another shot",
  ]) {
    expect(out).toContain(refusal);
  }
  expect(out.match(/(?<=You: missile at )\w+/g)).toEqual(["A1", "B2", "C3", "D4", "E5"]);
  expect(out).toMatch(/Try (\w+, ){4}\w+\. Hits to expect: \d\.\d/);
  expect(out).toMatch(/salvo +yes/);
  expect(out).toMatch(/Shots +5 +5/);
});

test("two at one terminal: the prompt counts the shots, a salvo is a line, and a wreck has water around it", async () => {
  const rules = ["--size", "4", "--fleet", "yawl 1 2, buoy 1 1", "--placement", "manual", "--no-touching"];
  const session = cli.open(rules, SCREEN);
  await session.type("config salvo yes", /no touching,\ssalvo/);
  await session.type("together\n1\nplace a1 h\nplace d4\n2\nplace a1 h\nplace d4\n1", "Your turn, 2 shots> ");
  await session.type("d4 c1", /Player 1: miss C1; sunk D4 \(buoy\)\nPlayer 2: type "2"/);
  expect(stripVTControlCharacters(session.out)).toMatch(
    / 3 \. \. ~ ~\n.* 4 \. \. ~ #\n[\s\S]*~ no ship fits/,
  );
  await session.type("2", "Your turn, 1 shot> ");
  await session.type("b3\n1\na1 b1", "You win (fleet sunk)");
});

test("piped boards show no water around a wreck", async () => {
  const place = ["place a1 h", "place d4"];
  const { out } = await cli.pipe(
    ["--size", "4", "--fleet", "yawl 1 2, buoy 1 1", "--placement", "manual", "--no-touching"],
    ...["together", "1", ...place, "2", ...place, "1", "d4", "print"],
  );
  expect(out).toContain(" 4 . . . #");
  expect(out).not.toContain("~");
});
