import { expect, test } from "vitest";
import { hintSchema } from "../../games/battleship/model/coach-schema.ts";
import { useCli } from "./harness.ts";

const cli = useCli({ shared: true });

const SOLVE = ["solve", "--fleet", "classic"];

async function solve(...args: string[]) {
  const session = cli.open([...SOLVE, ...args]);
  return { status: await session.status, out: session.out, err: session.err };
}

test("--json is a hint, however the cells are typed", async () => {
  const { out } = await solve("--miss", "A1,B7", "--hit", "E5", "--sunk", "C3-C5", "--json");
  expect(Object.keys(hintSchema.parse(JSON.parse(out)).chances)).toHaveLength(94);
  const typed = ["--sunk", "c5 – c3", "--miss", "a 1", "--miss", "7b", "--hit", "e5", "c4", "--json"];
  expect((await solve(...typed)).out).toBe(out);
});

test("a salvo is of the whole fleet, or of --shots", async () => {
  expect(JSON.parse((await solve("--salvo", "--json")).out).move.cells).toHaveLength(5);
  expect((await solve("--shots", "2", "--miss", "A1")).out).toMatch(/Try \w+, \w+\. Hits/);
});

test.for([
  [["--miss", "A2,B1", "--hit", "A1"], "stopped fitting at A1 (hit)"],
  [["--miss", "K1"], "K1 is off the board"],
  [["--sunk", "A1-A11"], "A11 is off the board"],
  [["--hit", "A1-A3"], '"A1-A3" is not a cell'],
  [["--sunk", "A1-B2"], "one row or one column"],
  [["--miss", "A1", "--hit", "a1"], "both as a miss and as a hit"],
  [["--shots", "0"], "1 to 100 shots"],
])("%s is refused", async ([args, message]) => {
  expect(await solve(...args)).toEqual({ status: 1, out: "", err: expect.stringContaining(message) });
});

test("with no marks it asks for them", async () => {
  const session = cli.open(SOLVE);
  await session.type("undo", "no mark to undo");
  await session.type("hit", "Say where");
  await session.type("c3 tocado", " x ");
  await session.type("sunk j10", "stopped fitting at J10 (sunk)");
  await session.type("undo", "Try ");
  await session.type("sunk c4", " # ");
  await session.type("shots 3", "Hits to expect");
  await session.type("print", "Hits to expect");
});

test("it stays closed while the data folder has a match against a person in play", async () => {
  const place = ["--data", cli.folder(), "--server", cli.origin];
  const open = cli.open([...SOLVE, ...place]);
  const inviter = cli.open([...place, "--turn-seconds", "0"]);
  const [link] = await inviter.type("invite", /http\S+#invite=\w+/);
  await open.type("miss a1", " o ");
  const guest = cli.open(["join", link]);
  await inviter.see("Player 2: connected");

  await open.type("miss a2", "stays closed");
  expect(await solve("--json", ...place.slice(0, 2))).toMatchObject({ status: 1, out: "" });
  await guest.type("resign", "by resignation");
  expect((await solve("--json", ...place.slice(0, 2))).status).toBe(0);
});
