import { readdirSync } from "node:fs";
import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { Api } from "../../client/api.ts";
import { makeMatchLink } from "../../client/links.ts";
import { readLog, useCli } from "./harness.ts";

const cli = useCli({ shared: true });

const DUEL = ["--size", "2", "--fleet", "raft 1 1", "--placement", "manual"];

async function invite(args: string[], settings = {}) {
  const inviter = cli.open([...args, "--turn-seconds", "0"], settings);
  const [link] = await inviter.type("invite", /http\S+#invite=\w+/);
  return { inviter, link, address: link.split("#")[0] };
}

test("two friends play by link, with a spectator, and then a rematch", async () => {
  const { inviter, link, address } = await invite(DUEL);
  expect(inviter.out).toContain(renderUnicodeCompact(link, { border: 2 }));
  expect(inviter.out).toContain("this computer only");
  await inviter.type("place a1", "Waiting for the other player.");

  const watcher = cli.open([]);
  await watcher.type(`watch ${address}`, "Player 1: connected");
  const guest = cli.open(["join", link], { columns: 80 });
  await guest.see("Player 1: connected");
  await inviter.see("Player 2: connected");
  await guest.type("place b2", "Turn of Player 1> ");
  await guest.type("a2", "It is not your turn.");
  await guest.type("hint", "no hints");

  await watcher.type("a1", "You are only watching");
  const [boards] = await watcher.type("print", /Fleet of Player 1 +Fleet of Player 2[\s\S]*?raft/);
  expect(boards).not.toContain("S");

  await inviter.type("b2", "You win (fleet sunk)");
  await guest.see("Player 1 wins (fleet sunk)");
  await guest.type("rematch", "Series, match 2: You 0 - 1 Player 1");
  await inviter.see("Player 2 asks for a rematch.");
  await watcher.see(/The rematch is at http/);
  await inviter.type("rematch", "Series, match 2: You 1 - 0 Player 2");
  await inviter.type("place random", "You: fleet placed");
  await guest.type("place random", "Your turn> ");
});

test("an invite seats one player, who gets the seat again from the same folder", async () => {
  const { inviter, link } = await invite([]);
  const data = cli.folder();
  const joined = await cli.pipe(["--data", data, "join", link]);
  expect(joined.out).toContain("The match is still open");
  await inviter.see("Player 2: at the table");

  const other = cli.folder();
  const late = await cli.pipe(["--data", other, "join", link]);
  expect([late.status, readdirSync(join(other, "seats"))]).toEqual([1, []]);

  const guest = cli.open(["--data", data]);
  await guest.type(link, "Battleship: 10 × 10");
  await guest.see("Player 1: connected");
  await inviter.type("c3", "You: missile at C3");
  await guest.see("Player 1: missile at C3");
  await guest.end();
  await inviter.see("Player 2: not connected");
  expect((await cli.pipe(["--data", data], "resume", "d4")).out).toContain("You: missile at D4");
});

test("a match that ended meanwhile is told, logged and forgotten", async () => {
  const data = cli.folder();
  const place = ["--server", cli.origin, "--data", data];
  const { inviter, link } = await invite(place);
  await inviter.end();
  expect((await cli.pipe(place, "resume")).out).toContain(link);
  await cli.pipe(["join", link], "resign");
  const { out } = await cli.pipe(place, "matches");
  expect(out).toMatch(/ended while you were away: You win \(by resignation\)\nThere is no unfinished match/);
  expect(readLog(data)).toContain("END Player 1 wins");
});

test("watch tells a match of any game from its start to its end", async () => {
  const api = new Api(cli.origin, "en");
  const { match, token } = (await api.create("set-i-mig", { script: [7, 7] })).value;
  const link = makeMatchLink({ origin: cli.origin, game: "set-i-mig", id: match.id });
  const watcher = cli.open(["watch", link]);
  await watcher.see("The player drew the card: 7");
  await api.move({ id: match.id, token }, { move: { type: "draw" } });
  expect(await watcher.status).toBe(0);
  expect(watcher.out).toContain("The player went over.");
  expect((await cli.pipe(["watch", link])).out).toBe(watcher.out);
  expect((await cli.pipe([], `join ${link}`, "join nonsense")).out).toMatch(
    /not Battleship.*\n.*not a match's link/,
  );
});

test("on a terminal, watch draws Battleship's boards", async () => {
  const { inviter, address } = await invite([]);
  const watcher = cli.open(["watch", address], { columns: 80 });
  await watcher.see("Fleet of Player 1");
  await inviter.type("resign", "cancelled");
  expect(await watcher.status).toBe(0);
});

test("a player whom the server turns away can resume", async () => {
  const { inviter, link } = await invite(["--first", "opponent"]);
  await cli.pipe(["join", link]);
  inviter.press("a1\n".repeat(110));
  await inviter.see('Type "resume"');
  await inviter.type("resume", "Battleship: 10 × 10");
  await inviter.type("resign", "Player 2 wins");
});
