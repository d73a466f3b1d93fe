import { readdirSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { useCli } from "./harness.ts";

const cli = useCli({ shared: true });

const SCREEN = { columns: 80, rows: 24 };
const DUEL = ["--size", "3", "--fleet", "yawl 1 2", "--placement", "manual"];

/** All that scrolling back would show, less the legend. */
const sinceCleared = ({ out }) =>
  stripVTControlCharacters(out.split("\u001b[2J\u001b[3J").at(-1)).replace(/<=>.*/g, "");

test("two players take turns, and neither fleet is left on the screen or in the history", async () => {
  const session = cli.open(DUEL, SCREEN);
  await session.type("together", 'Player 1: type "1" when');
  await session.type("2", 'Player 1: type "1" when');
  await session.type("a1", 'Player 1: type "1" when');
  await session.type("1", "Next ship: yawl");
  await session.type("place a1 h", 'Player 2: type "2" when');
  session.press("\u001b[A");
  await session.type("2", "Next ship: yawl");
  expect(sinceCleared(session)).not.toMatch(/< >|a1/);
  await session.type("place c2 v", 'Player 1: type "1" when');
  expect(sinceCleared(session)).not.toMatch(/< >|\^/);

  await session.type("1", / 1 < > \.[\s\S]*Your turn> /);
  await session.type("1", "Fire with a cell");
  await session.type("c2", /Player 1: missile at C2, hit\nPlayer 2: type "2"/);
  expect(sinceCleared(session)).not.toMatch(/< >| v\b/);
  await session.type("2\nb3\n1\nc3", "You win (fleet sunk)");
  await session.type("rematch", /Player 1 \(1\), Player 2 \(0\)\nPlayer 1: type "1"/);
  expect(session.out).not.toContain("connected");
});

test("quitting hides the fleet, and the match is taken up behind the same screen", async () => {
  const data = cli.folder();
  const place = ["--server", cli.origin, "--data", data];
  const session = cli.open(place, SCREEN);
  await session.type("together\n1", "Your fleet");
  await session.end();
  expect(sinceCleared(session)).not.toContain("Your fleet");

  const { out } = await cli.pipe(place, "resume", "1", "a1", "2", "resign");
  expect(out).toMatch(/^Battleship: .*no clock\n[\s\S]*Player 1: type "1"[\s\S]*Player 1 wins/);
  expect(readdirSync(join(data, "seats"))).toEqual([]);
});
