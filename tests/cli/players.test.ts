import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Seats } from "../../cli/data/seats.ts";
import { Api } from "../../client/api.ts";
import { parseMatchLink } from "../../client/links.ts";
import { PlayerApi } from "../../client/players.ts";
import { DataFolder } from "../../system/data-folder.ts";
import { readCase, useCli } from "./harness.ts";
import { eventually } from "./session.ts";

const cli = useCli({ shared: true });

const SCREEN = { columns: 80, rows: 24 };
const NO_CLOCK = ["--turn-seconds", "0"];
/** Both fleets fill the board, so whoever fires first wins. */
const TINY = ["--size", "2", "--fleet", "raft 4 1", ...NO_CLOCK];
const WIN = ["start", "a1", "a2", "b1", "b2"];
const ADMIRAL = ["--placement", "manual", "--level", "admiral", ...NO_CLOCK];

/** Out of the fleet's order, so that it is never the layout that chance would have dealt. */
const placing = (skiff: string, yawl: string) => [`place skiff ${skiff}`, `place yawl ${yawl}`];

/** A data folder, as one person's computer. */
function device(origin = cli.origin) {
  const data = cli.folder();
  const place = ["--server", origin, "--data", data];
  return {
    data,
    open: (args = []) => cli.open([...place, ...args], SCREEN),
    pipe: (args: string[], ...lines: string[]) => cli.pipe([...place, ...args], ...lines),
    out: async (...args: string[]) => (await cli.pipe([...place, ...args])).out,
    /** A player hears of a match through its outbox, which nothing waits for. */
    lists: (shown: string | RegExp) =>
      eventually(async () => expect((await cli.pipe([...place, "matches"])).out).toMatch(shown)),
    link: async () => (await cli.pipe([...place, "player", "link"])).out.trim(),
    token: () =>
      JSON.parse(readFileSync(join(data, "players", readdirSync(join(data, "players"))[0]), "utf8")).token,
    files: (folder: string) => readdirSync(join(data, folder)),
  };
}

describe("a player", () => {
  test("is made quietly at the first match, once, even by terminals that start together", async () => {
    const me = device();
    expect(await me.pipe(["player"])).toMatchObject({
      status: 1,
      err: expect.stringContaining("no player here yet"),
    });
    const hand = () => me.pipe(["set-i-mig", "--lang", "ca", "--script", "2,3,3"], "1", "1");
    for (const { out } of await Promise.all([hand(), hand(), hand()]))
      expect(out).toBe(readCase("set-i-mig-bust.txt"));
    await eventually(async () => expect((await me.out("matches")).match(/lost/g)).toHaveLength(3));
    expect(await me.out("player")).toBe("You play with no name.\n");
    expect(statSync(join(me.data, "players", me.files("players")[0])).mode & 0o777).toBe(0o600);
  });

  test("on another server is pointed to when --server is forgotten", async () => {
    const me = device();
    await me.link();
    expect((await cli.pipe(["progress", "--data", me.data])).err).toContain(`Add --server ${cli.origin}.`);
  });

  test("takes along the seats that the folder holds", async () => {
    const me = device();
    await me.pipe([], "together");
    const { match, token } = (await new Api(cli.origin, "en").create("battleship")).value;
    await new Seats(new DataFolder(me.data, "en")).save({ server: cli.origin, id: match.id, seat: 0, token });
    await me.pipe(["player", "name", "Ana"]);
    await me.lists(new RegExp(`^ +${match.id.slice(0, 6)} .*Battleship +your turn .*0 - 0 +CPU\n$`));
  });

  test("goes by a name, which is text, and a bot is shown as one", async () => {
    const me = device();
    expect(await me.out("player", "name", " Núria ", "Pla")).toBe("You play as Núria Pla.\n");
    for (const [name, fault] of [
      ["x".repeat(25), "24"],
      ["a\u001b[2J", "control characters"],
    ]) {
      expect(await me.pipe(["player", "name", name])).toMatchObject({
        status: 1,
        err: expect.stringContaining(fault),
      });
    }
    const inviter = me.open(NO_CLOCK);
    const [link] = await inviter.type("invite", /http\S+#invite=\w+/);
    await me.lists("waiting");
    const { id, invite } = parseMatchLink(link);
    const bot = (await new PlayerApi(cli.origin, "en").create({ name: "R2", bot: true })).value;
    await Object.assign(new Api(cli.origin, "en"), { player: bot.token }).join(id, invite);
    await inviter.see("Fleet of R2 (bot)");
    const watcher = cli.open(["watch", link], SCREEN);
    await watcher.see("Fleet of Núria Pla");
    await inviter.type('name ""', "You play with no name.");
    await inviter.type("a1", "Turn of R2 (bot)");
    await watcher.see("Player 1: missile at A1");
  });
});

describe("another device", () => {
  test("opens the player by a link, and a match goes on there", async () => {
    const [laptop, desktop] = [device(), device()];
    await laptop.pipe(NO_CLOCK, "name Ana", "start", "a1");
    const link = await laptop.link();
    expect(link).toMatch(new RegExp(`^${cli.origin}/player/#pass=[\\w-]+$`));
    const shown = laptop.open(["player", "link"]);
    await shown.status;
    expect(shown.screen).toMatch(/█▀[\s\S]*once|once[\s\S]*█▀/);

    expect(await desktop.out("player", "open", `<${link}>.`)).toBe("You play as Ana.\n");
    await desktop.lists("your turn");
    const session = desktop.open();
    await session.see("Unfinished matches: 1.");
    await session.type("matches", /no clock.*\n +your turn +\d - \d +CPU/);
    await session.type("resume", "You: missile at A1");
    await session.type("b1", "You: missile at B1");
    await session.end();
    expect(desktop.files("seats")).toEqual([]);
    expect((await desktop.pipe(["resume"], "resign")).out).toContain("CPU wins");
  });

  test("asks before it replaces another player, whose seats go with them", async () => {
    const [ana, bru] = [device(), device()];
    await ana.pipe(["player", "name", "Ana"]);
    await bru.pipe(NO_CLOCK, "name Bru", "start");
    const open = ["player", "open", await ana.link()];
    expect(await bru.pipe(open)).toMatchObject({
      status: 1,
      err: expect.stringMatching(/\(Bru\).*\(Ana\).*\n.*--yes/),
    });
    expect(await bru.pipe(["player", "open", `${cli.origin}/player/#token=wrong`, "--yes"])).toMatchObject({
      status: 1,
    });
    expect((await bru.pipe(["player", "open", cli.origin])).err).toContain("not a player's link");
    expect(await bru.out("player")).toContain("Bru");
    const session = bru.open(open);
    await session.see("(yes/no) ");
    await session.type("yes", "You play as Ana.");
    expect([bru.files("seats"), await bru.out("matches")]).toEqual([[], "You have no matches yet.\n"]);
    expect((await device().pipe(open)).err).toContain("A link works once");
  });

  test("gets the player back by a recovery code, or by a link of 1.1.0 until there is one", async () => {
    const [ana, other] = [device(), device()];
    await ana.pipe(["player", "name", "Ana"]);
    const saved = `${cli.origin}/player/#token=${ana.token()}`;
    expect(await other.out("player", "open", saved)).toBe("You play as Ana.\n");
    const first = await ana.out("player", "recovery-code");
    expect((await device().pipe(["player", "open", saved])).status).toBe(1);
    expect(await device().out("player", "open", ...first.toLowerCase().split("-"))).toContain("Ana");

    expect((await ana.pipe(["player", "recovery-code"], "no")).status).toBe(1);
    const second = await ana.out("player", "recovery-code", "--yes");
    expect((await device().pipe(["player", "open"], first.trim())).status).toBe(1);
    expect((await device().pipe(["player", "open"], second.trim())).out).toContain("You play as Ana.");
  });

  test("forgetting leaves no way in here, and deleting none anywhere", async () => {
    const [school, home] = [device(), device()];
    await school.pipe(NO_CLOCK, "start");
    await home.pipe(["player", "open", await school.link()]);
    expect((await school.pipe(["player", "forget"], "sí")).out).toContain("forgotten");
    expect([school.files("players"), school.files("seats")]).toEqual([[], []]);
    await home.lists("your turn");

    await school.pipe(["player", "open", await home.link()]);
    expect((await home.pipe(["player", "delete"], "no")).status).toBe(1);
    expect(await home.out("player", "delete", "--yes")).toBe("Your player is deleted.\n");
    expect((await school.pipe(["progress"])).err).toContain("may have been deleted");
    const session = school.open();
    await session.type("start", "Your turn");
    expect((await session.end()).err).toContain("may have been deleted");
    await school.pipe(["player", "forget", "--yes"]);
    expect([school.files("players"), school.files("seats").length]).toEqual([[], 1]);
  });

  test.each([
    ["set-i-mig", { script: [7, 7] }, "1", "You drew the card: 7\n"],
    ["enchant", { script: ["fire"] }, "enchant", "Inferno Dagger"],
  ])("takes up a match of %s", async (game, options, line, shown) => {
    const me = device();
    await me.pipe(["player", "name", ""]);
    const player = me.token();
    const { match } = (await Object.assign(new Api(cli.origin, "en"), { player }).create(game, options))
      .value;
    await me.lists(match.id.slice(0, 6));
    expect((await me.pipe(["resume", match.id.slice(0, 4).toUpperCase()], line)).out).toContain(shown);
    await eventually(async () => expect((await me.pipe(["resume"])).err).toContain("no unfinished match"));
  });
});

test("matches lists your turn first, and removes only what has ended", async () => {
  const me = device();
  await me.pipe(TINY, ...WIN, "start", "invite");
  const rows = await eventually(async () => {
    const listed = (await me.out("matches")).trim().split("\n");
    expect(listed.map((row) => /your turn|waiting|won +4 - 3/.exec(row)?.[0].split(" ")[0])).toEqual([
      "your",
      "waiting",
      "won",
    ]);
    return listed.map((row) => row.trim().slice(0, 6));
  });
  await me.open().type("matches", /1\. .*CPU[\s\S]*2\. .*friends/);
  expect((await me.pipe(["matches", "remove", rows[2], rows[0]])).err).toContain("has not ended");
  expect((await me.pipe(["matches", "remove", "zz"])).err).toContain('starts with "zz"');
  expect(await me.out("matches", "remove", rows[2])).toContain("off your list");
  expect(await me.out("matches", "--all")).not.toContain("won");
  expect(await me.pipe(["matches", "remov"])).toMatchObject({
    status: 2,
    err: expect.stringContaining('Did you mean "remove"?'),
  });
});

test("progress draws each game, and the CSV keeps its byte-order mark", async () => {
  const me = device();
  await me.link();
  expect(await me.out("progress")).toContain("Finish a match and it shows here");
  const byHand = ["--size", "2", "--fleet", "yawl 1 2, skiff 1 2", ...ADMIRAL];
  const match = ["start", ...placing("a1 h", "a2 h"), ...WIN.slice(1)];
  await me.pipe(byHand, ...match, ...match);
  await me.pipe(["set-i-mig"], "0");
  await me.pipe(["enchant", "--hard"], "enchant");
  await eventually(async () => {
    const out = await me.out("progress");
    expect(out).toMatch(/█{20} +2 of 2 · 100% +Matches won\n.*2 of 2 · 100% +CPU admiral/);
    expect(out).toMatch(/\(2 × 2, ships 2 2\)\n +▅▅ +CPU ▅\n +Last 4 · Best 4 · Mean 4 · Hard CPU ≈ 4/);
    expect(out).toMatch(/Where you hide \(2\) +Where you fire first \(2\)\n.*\n 1████ +1████/);
    expect(out).toMatch(/of 1 .* Hands won\n.*of 1 .* Better move chosen[\s\S]*1 cast\..*\n.*Dagger.* DPS/);
  });
  const file = join(me.data, "matches.csv");
  await me.pipe(["progress", "--csv", file]);
  expect(readFileSync(file, "utf8")).toMatch(/^\uFEFF(.*\r\n){5}$/);
  expect(await me.out("progress", "--csv", "-")).toBe(readFileSync(file, "utf8"));
  expect((await me.pipe(["progress", "--csv", me.data])).err).toContain("cannot be saved");
});

test("the admiral says what it has noticed, and can be made to forget", async () => {
  const me = device();
  const args = ["--size", "6", "--fleet", "yawl 1 3, skiff 1 3", ...ADMIRAL];
  const match = ["start", ...placing("a1 h", "d1 h"), "a1", "resign"];
  await me.pipe(args, ...match, ...match, ...match, ...match);
  await eventually(async () =>
    expect(await me.out("player", "habits")).toMatch(/Matches remembered: 4\n +You /),
  );
  await me.pipe(["player", "habits", "--forget"]);
  expect(await me.out("player", "habits")).toMatch(/^The admiral has noticed nothing/);
});

test("a quick match offers the CPU while it waits, and pairs two strangers", async () => {
  const [one, other] = [device().open(), device().open()];
  await one.type("quick", /Waiting for a stranger\. Type "start"/);
  await one.type("start", /offer of a match is withdrawn[\s\S]*Fleet of CPU/);
  await other.type("name Bru\nrápida", "Waiting for a stranger");
  await one.type("quick", "Fleet of Bru");
  await other.see(/Fleet of Player 2[\s\S]*0:\d\d> /);
});

test("a terminal's match holds its clock for an empty seat, and listing it does not start that", async () => {
  const me = device();
  const inviter = me.open();
  const [link] = await inviter.type("invite", /http\S+#invite=\w+/);
  await inviter.end();
  await cli.pipe(["join", link]);
  await me.pipe([], "matches");
  const { match } = (await new Api(cli.origin, "en").read(parseMatchLink(link))).value;
  expect(match).toMatchObject({ holdWhenAway: true, turn: 0, deadline: null });
});
