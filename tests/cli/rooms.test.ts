import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { drawStandings, pickMember } from "../../cli/room/standings.ts";
import { useCli } from "./harness.ts";
import { eventually } from "./session.ts";

const cli = useCli({ shared: true });

const SCREEN = { columns: 80, rows: 24 };
/** Both fleets fill the board, so whoever fires first wins. */
const TINY = ["--size", "2", "--fleet", "raft 4 1", "--turn-seconds", "0"];

async function makeRoom(...flags: string[]) {
  const data = cli.folder();
  const { out, err } = await cli.pipe([
    "--server",
    cli.origin,
    "--data",
    data,
    "room",
    "make",
    ...TINY,
    ...flags,
  ]);
  const [link, code] = /http\S+code=(\w+)/.exec(out) ?? expect.fail(err);
  // The folder knows which server its room is on.
  const host = (action: string, ...args: string[]) =>
    cli.pipe(["--data", data, "room", action, code, ...args]);
  return { data, out, link, code, host };
}

async function member(code: string, name: string) {
  const session = cli.open(["room", "join", code, "--name", name], SCREEN);
  await session.see("Waiting for the host");
  return session;
}

/** Two who have been taken to their board, the one who fires first first. */
async function atBoard(round: number, ...pair) {
  const board = new RegExp(`Round ${round} of \\d\\nBattleship[^]*?(Your turn|Turn of)`);
  const turns = await Promise.all(pair.map((session) => session.see(board)));
  return turns[0][1] === "Your turn" ? pair : pair.reverse();
}

test("a server with a limit says what fits, and the room starts with that; `serve` alone has none", async () => {
  const { origin } = await cli.serve(undefined, { ROWS_A_ROOM: "500" });
  const roomOn = async (server: string, ...flags: string[]) => {
    const data = cli.folder();
    const { out } = await cli.pipe([
      "--server",
      server,
      "--data",
      data,
      "room",
      "make",
      "--rounds",
      "50",
      ...flags,
    ]);
    const [link, code] = /http\S+code=(\w+)/.exec(out);
    for (const name of ["Ana", "Bru"]) await cli.pipe(["room", "join", link, "--name", name]);
    return (action: string, ...args: string[]) => cli.pipe(["--data", data, "room", action, code, ...args]);
  };
  const host = await roomOn(origin);
  expect((await host("show")).out).toContain("too big for this site's daily limit. It fits with 2 rounds.");
  const refused = await host("start");
  expect(refused.status).toBe(1);
  expect(refused.err).toMatch(/It fits with 2 rounds.*room start \w+ --rounds 2/s);
  expect((await host("start", "--rounds", "2")).out).toContain("Round 1 of 2");

  const unlimited = await roomOn(cli.origin, "--size", "26", "--fleet", "flota");
  expect((await unlimited("start")).out).toContain("Round 1 of 50");
});

test("a whole tournament: from board to board, and to the standings at the end", async () => {
  const { data, out, link, code, host } = await makeRoom(
    "--name",
    "1r DAM",
    "--rounds",
    "2",
    "--break-seconds",
    "0",
  );
  expect(out).toContain(`Room ${code}: 1r DAM\n2 × 2`);
  expect(out).not.toContain("#host");
  const ana = cli.open(["room", "join", ...code.toLowerCase().match(/.../g)], SCREEN);
  await ana.see("Your name: ");
  await ana.type("Ana", "1 player> ");
  const bru = cli.open(["room", "join", link, "--name", "ANA"], SCREEN);
  await bru.see(/name[\s\S]*Your name: /);
  await bru.type("Bru", "Waiting for the host");
  await ana.see("2 players> ");
  const projector = cli.open(["room", "show", link, "--follow"]);
  await projector.see("2 players");

  expect((await host("start")).out).toContain("Round 1 of 2 · 1 match in play");
  const [first, second] = await atBoard(1, ana, bru);
  for (const cell of ["a1", "a2", "b1"]) {
    await first.type(cell, "Turn of");
    await second.see("Your turn");
    await second.type(cell, "Turn of");
    await first.see("Your turn");
  }
  await first.type("b2", "You win (fleet sunk)");
  await atBoard(2, ana, bru);
  await second.type("resign\nyes", "The tournament is over. First place:");
  await first.see(/1 +2 +0 +2-0-0 +\w+ \(you\)[\s\S]*is over/);
  expect((await first.end()).out).not.toMatch(/rematch|still in the room|cancel/);
  expect(await projector.status).toBe(0);

  const file = join(data, "standings.csv");
  await host("csv", file);
  expect(readFileSync(file, "utf8")).toMatch(/^\uFEFFRank.*\r\n1,\w+,2,/);
  expect((await host("log")).out.match(/ START /g)).toHaveLength(2);
  expect((await cli.pipe(["room", "join", code, "--name", "Cai"])).err).toMatch(/ended/);
});

test("in the break, the standings come up under the result", async () => {
  const { code, host } = await makeRoom("--rounds", "2", "--break-seconds", "600");
  const pair = [await member(code, "Ana"), await member(code, "Bru")];
  await host("start");
  const [first, second] = await atBoard(1, ...pair);
  await second.type("resign\nyes", /wins \(by resignation\)[\s\S]*2 +0 +1 +0-0-1 +\w+ \(you\)/);
  await first.see(
    /You win \(by resignation\)[\s\S]*1 +1 +0 +1-0-0 +\w+ \(you\)[\s\S]*next round in \d+:\d\d> /,
  );
});

test("whoever joins in the last round is told that it has begun", async () => {
  const { code, host } = await makeRoom("--rounds", "1");
  const pair = [await member(code, "Ana"), await member(code, "Bru")];
  await host("start");
  await atBoard(1, ...pair);
  await cli.open(["room", "join", code, "--name", "Cai"], SCREEN).see("The last round has already begun.");
});

test("whoever sits a round out can watch, and the host closes, removes, ends and erases", async () => {
  const { code, host, data } = await makeRoom("--pairing", "Round Robin", "--break-seconds", "600");
  const names = ["Ana", "Bru Pla", "Cai"];
  // One by one, so that Ana sits out first and still has Cai to meet when Bru has gone.
  const members = [];
  for (const name of names) members.push(await member(code, name));
  await host("start");
  const resting = await eventually(
    () => members.find(({ out }) => out.includes("You sit this round out")) ?? expect.fail(),
  );
  const restingName = names[members.indexOf(resting)];
  await resting.type(`watch ${restingName}`, "is not playing now");
  await resting.type(`watch ${names.find((name) => name !== restingName)}`, /Fleet of \w.* Fleet of /);

  expect((await host("close-round")).out).toContain("0-0-0");
  for (const session of members) await session.see(/next round in \d+:\d\d> /);
  expect((await host("remove", "nobody")).err).toContain('called "nobody"');
  expect((await host("remove", "pla")).status).toBe(1);
  expect((await host("remove", "bru", "pla", "--yes")).out).not.toContain("Bru");
  await members[1].see(/The host has removed you[\s\S]*You are no longer in this room./);
  expect((await members[0].end()).out).toContain("You are still in the room.");
  expect((await host("end", "--yes")).out).toContain("is over");
  expect((await cli.pipe(["--data", data, "room"])).out).toContain(code);
  expect((await host("erase", "--yes")).out).toContain("erased");
  expect((await cli.pipe(["--data", data, "room"])).out).toContain("You host no room.");
});

test("a member who walks away is left out until they are back", async () => {
  const { code, host } = await makeRoom("--pairing", "arena", "--turn-seconds", "1", "--size", "5");
  const [ana, bru] = [await member(code, "Ana"), await member(code, "Bru")];
  await host("start");
  for (const session of [ana, bru]) await session.see("three turns missed");
  const away = await eventually(
    () => [ana, bru].find(({ out }) => out.includes("not being paired")) ?? expect.fail(),
  );
  await Promise.all([ana, bru].map((session) => session.type("standings", "Fleet of")));
  await host("erase", "--yes");
  await away.see(/no room/i);
});

test("a second pupil at one computer takes nothing of the first's, who comes back by name", async () => {
  const { code, host } = await makeRoom();
  const flags = ["--server", cli.origin, "--data", cli.folder(), "room", "join", code, "--name"];
  await cli.pipe([...flags, "Ana"]);
  const second = cli.open([...flags, "Bru"], SCREEN);
  await second.see("Is that you?");
  await second.type("no", "2 players> ");
  await second.end();
  for (const name of ["Ana", "Bru"])
    expect((await cli.pipe([...flags, name], "standings")).out).toContain(`${name} (you)`);
  const correcting = cli.open([...flags, "Bruna"], SCREEN);
  await correcting.see("Is that you?");
  await correcting.type("yes", "You were Bru");
  await correcting.end();
  expect((await host("show")).out).toMatch(/Ana.*Bruna/s);
});

test("a script joins, comes back in mid-round, and leaves", async () => {
  const { code, host } = await makeRoom();
  const as = (data: string, ...args: string[]) => ["--server", cli.origin, "--data", data, "room", ...args];
  const [ana, bru] = [cli.folder(), cli.folder()];
  expect(await cli.pipe(as(ana, "join", code))).toMatchObject({
    status: 1,
    err: expect.stringContaining("--name"),
  });
  await cli.pipe(as(ana, "join", code, "--name", "Ana"));
  await cli.pipe(as(bru, "join", code, "--name", "Bru"));
  expect((await cli.pipe(as(bru, "leave", code))).out).toContain("no longer");
  expect((await host("start")).status).toBe(1);
  await cli.pipe(as(bru, "join", code));
  await host("start");
  expect((await cli.pipe(as(ana, "join", code), "resign")).out).toContain("Bru wins");
});

test("the host pauses, overrules, undoes a removal and moves a member to another device", async () => {
  const { code, host } = await makeRoom("--rounds", "2", "--break-seconds", "600");
  const joinFrom = (data: string, ...flags: string[]) =>
    cli.pipe(["--server", cli.origin, "--data", data, "room", "join", code, ...flags]);
  const ana = cli.folder();
  await joinFrom(ana, "--name", "Anna");
  expect((await joinFrom(ana, "--name", "Ana")).out).toContain("You were Anna in this room");
  const bru = await member(code, "Bru");
  await host("start");
  await bru.see("Fleet of");
  expect((await host("pause")).out).toContain("Round 1 of 2 · paused by the host");
  expect((await host("resume")).out).toContain("1 match in play");
  expect((await host("overrule", "ana", "--yes")).err).toContain("Ana has no such match");

  expect((await host("restore")).err).toContain("no removal to undo");
  await host("remove", "ana", "--yes");
  await bru.see("The host has removed your opponent");
  expect((await host("restore")).out).toBe("Ana\n");
  expect((await host("restore", "ana")).out).toMatch(/0-0-1 +Ana\n/);
  expect((await host("overrule", "ana", "--draw", "--yes")).out).toContain(
    "half a point each (the host's decision)",
  );
  expect((await host("overrule", "ana", "--round", "1", "--yes")).out).toMatch(
    /Buchholz\)[\s\S]*Ana won \(the host's decision\)/,
  );

  const spare = cli.folder();
  expect((await joinFrom(spare, "--name", "Ana")).err).toContain("--rejoin");
  const rejoinCode = (await host("rejoin-code", "ana")).out.trim();
  expect((await joinFrom(spare, "--rejoin", rejoinCode)).out).toMatch(/1-0-0 +Ana \(you\)/);
  await bru.end();
});

test("only the host's folder or link has the controls", async () => {
  const { code, link, host } = await makeRoom();
  expect((await cli.pipe(["room", "start", code])).err).toContain("did not make that room");
  expect((await cli.pipe(["room", "erase", `${link}#host=wrong`, "--yes"])).status).toBe(1);
  const projected = cli.open(["room", "link", code], SCREEN);
  await projected.status;
  expect(projected.screen).toContain(`Room ${code}`);
  const secret = (await host("link", "--host")).out.trim();
  expect(secret).toMatch(`${link}#pass=`);
  const phone = ["--data", cli.folder()];
  expect((await cli.pipe([...phone, "room", "erase", secret], "no")).status).toBe(1);
  expect((await cli.pipe(["room", "erase", secret], "yes")).err).toContain("A link works once");

  const recovery = (await cli.pipe([...phone, "room", "recovery-code", secret, "--yes"])).out.trim();
  const home = ["--data", cli.folder()];
  expect((await cli.pipe([...home, "room", "open", link], recovery)).out).toContain(`Room ${code}`);
  expect((await cli.pipe([...home, "room", "erase", code], "yes")).out).toContain("erased");
});

test.each([
  ["room join 12", 1, "six letters and digits"],
  ["room join AAAAAA --name Ana", 1, /no room/i],
  ["room make --pairing knockout", 1, "swiss, round-robin or arena"],
  ["room make --rounds 0", 1, "rounds"],
  ["room strat", 2, 'Did you mean "start"'],
  ["room start", 2, "missing"],
])("%s is refused in a line", async (line, status, cause) => {
  expect(await cli.pipe(line.split(" "))).toEqual({ status, out: "", err: expect.stringMatching(cause) });
});

test("short of rows, the standings keep the leaders and the user; a name must pick out one member", () => {
  const members = ["Ana", "Anna", "Joana", "Àngel", "Bru"].map((name, place) => {
    return {
      id: `id${place}`,
      name,
      rank: place + 1,
      points: 0,
      wins: 0,
      draws: 0,
      losses: 0,
      buchholz: 0,
      status: "present",
    };
  });
  const rows = drawStandings({ members, you: "id4" }, "en", 4).map(([{ text }]) =>
    text.split("0-0-0")[1]?.trim(),
  );
  expect(rows).toEqual([undefined, "Ana", "Anna", "Bru (you)"]);
  expect(["ana", "angel", "id1"].map((typed) => pickMember({ members }, typed, "en").name)).toEqual([
    "Ana",
    "Àngel",
    "Anna",
  ]);
  expect(() => pickMember({ members }, "na", "en")).toThrow("could be Ana, Anna, or Joana");
});
