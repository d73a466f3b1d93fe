import { expect, test } from "vitest";
import { Api } from "../../client/api.ts";
import { makeMatchLink } from "../../client/links.ts";
import { RoomApi } from "../../client/rooms.ts";
import { useCli } from "../cli/harness.ts";
import { relay as startRelay } from "../support/relay.ts";
import { botCommand } from "./support.ts";

const cli = useCli({ shared: true });
const PATIENT = ["--move-ms", "60000", "--start-ms", "60000"];
const SMALL = { size: 3, fleet: [{ name: "raft", count: 2, size: 2 }], placement: "manual", turnSeconds: 0 };

const seat = (...args: string[]) => cli.open(["bot", ...args, ...PATIENT], { env: process.env });

/** A person's match, with their fleet placed, and its invite. */
async function invite(options = {}, origin = cli.origin) {
  const api = new Api(cli.origin, "en");
  const { value } = await api.create("battleship", { ...SMALL, opponent: "friend", ...options });
  const ticket = { id: value.match.id, token: value.token };
  await api.move(ticket, { move: { type: "place" } });
  const read = async () => (await api.read(ticket)).value;
  const onTurn = () => expect.poll(async () => (await read()).match.turn).toBe(0);
  const move = (made) => api.move(ticket, { move: made });
  const link = makeMatchLink({ origin, game: "battleship", id: ticket.id, invite: value.invite });
  return { link, read, onTurn, move };
}

test("a bot takes an invite as a bot, and outlasts a cut and a restart", async () => {
  const relay = await startRelay(cli.origin);
  const person = await invite({}, relay.origin);
  const args = [botCommand("plain"), "--join", person.link, "--data", cli.folder(), "--trace"];
  const first = seat(...args);
  await person.onTurn();
  expect((await person.read()).match.players[1]).toEqual({ name: "bot.mjs plain", bot: true });
  relay.cut();
  await person.move({ type: "fire", cell: "C3" });
  relay.mend();
  await person.onTurn();
  first.signal();
  expect(await first.status).toBe(130);

  const second = seat(...args);
  await second.see(/Playing/);
  await person.move({ type: "resign" });
  const { status, out, err } = await second.end();
  expect([status, out]).toEqual([0, expect.stringContaining("You win")]);
  expect(err).toMatch(/^> match 3 touching 2 2\n> enemy C3 \w+\n> shot A1 \w+\n> end won\n/m);
});

test("a foul resigns the match, and says why", async () => {
  const person = await invite({ first: 1 });
  const bot = seat(botCommand("off-board"), "--join", person.link);
  expect(await bot.end()).toMatchObject({
    status: 1,
    out: expect.stringMatching(/off the board[\s\S]*Sent: Z1/),
  });
  expect((await person.read()).match.result).toEqual({ winner: 0, reason: "resigned" });
});

test("two bots meet in a quick match", async () => {
  const ends = await Promise.all([seat("hard", "--quick").end(), seat(botCommand("plain"), "--quick").end()]);
  expect(ends.map(({ status }) => status)).toEqual([0, 0]);
  expect(ends.filter(({ out }) => out.includes("You win (fleet sunk)"))).toHaveLength(1);
});

test("bots play a whole room of Salvo, and one that keeps crashing is started afresh", async () => {
  const rooms = new RoomApi(cli.origin, "en");
  const { value } = await rooms.create({
    pairing: "round-robin",
    breakSeconds: 0,
    options: { ...SMALL, salvo: true },
  });
  const host = { code: value.room.code, token: value.token };
  const bots = Object.entries({ Ada: "admiral", Núria: botCommand("plain"), Pau: botCommand("crash") }).map(
    ([name, bot]) => seat(bot, "--room", host.code.toLowerCase(), "--name", name),
  );
  await Promise.all(bots.map((bot) => bot.see(/is in room/)));
  expect(await seat("easy", "--room", host.code, "--name", "ADA").end()).toMatchObject({
    status: 1,
    err: expect.stringContaining('already called "ADA". Give the bot another --name.'),
  });
  await rooms.act(host, "start");
  const ends = await Promise.all(bots.map((bot) => bot.end()));
  expect(ends.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(ends[2].out).toMatch(/last words[\s\S]*last words[\s\S]*Place: 3 of 3\. Points: 0\./);
  const { room } = (await rooms.read(host)).value;
  expect([room.status, room.members.map(({ bot }) => bot)]).toEqual(["ended", [true, true, true]]);
});

test("a bot needs one place to play, and an invite for a seat", async () => {
  expect((await seat("easy").end()).err).toContain("one of --join");
  const { link } = await invite();
  expect((await seat("easy", "--join", link.replace(/#.*/, "")).end()).err).toContain("for watching");
});
