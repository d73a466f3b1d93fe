import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { useCli } from "../../cli/harness.ts";
import { SMALL } from "../battleship/table.ts";
import { expectText, press, visit } from "../harness.ts";
import { confirm } from "./support.ts";

const cli = useCli();

const ROOM_NAME = "Aula Montseny";
const NAMES = ["Aitana Roig", "Biel Soler", "Carlota Vives", "Dídac Ferrer", "Estel Mas", "Ferran Pou"];
const namesIn = (text: string) => [ROOM_NAME, ...NAMES].filter((name) => text.includes(name));

function everyByte(folder: string) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.flatMap((path) => (statSync(path).isFile() ? readFileSync(path, "utf8") : [])).join();
}

async function serve(data: string) {
  const session = cli.spawn(["serve", "--port", "0", "--data", data]);
  const [origin] = await session.see(/http:\S+/);
  const ask = async (method: string, path: string, token?: string, body?: object) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    return fetch(`${origin}/api${path}`, { method, headers, body: JSON.stringify(body) });
  };
  const pressCtrlC = () => {
    session.signal();
    return session.status;
  };
  return { origin, ask, pressCtrlC, call: async (...request) => (await ask(...request)).json() };
}

test("once a lesson is erased, no answer, page or file has its names", async () => {
  cpSync(inject("site"), join(cli.dist, "web"), { recursive: true });
  const data = cli.folder();
  const { origin, ask, call, pressCtrlC } = await serve(data);
  const options = { ...SMALL, placement: "random", turnSeconds: 0 };
  const { room, token: host } = await call("POST", "/rooms", undefined, {
    name: ROOM_NAME,
    rounds: 1,
    options,
  });
  const path = `/rooms/${room.code}`;
  const tokens = new Map<string, string>();
  for (const name of NAMES) {
    const { token } = await call("POST", "/players", undefined, { name });
    tokens.set((await call("POST", `${path}/join`, token)).room.you, token);
  }
  const { matches } = (await call("POST", `${path}/start`, host)).room;
  const [{ id, members }] = matches;
  const [first, second] = members.map((member) => tokens.get(member));
  const move = (id, token, move) => call("POST", `/matches/${id}/moves`, token, { move });
  const outsider = (await call("POST", "/players", undefined, { name: "Gala Torrent" })).token;
  const kept = (await call("POST", "/matches", outsider, { game: "battleship" })).match.id;

  const wall = await visit(`${origin}/room/?code=${room.code}#host=${host}`);
  await wall
    .getByRole("button", { name: /^Watch/ })
    .first()
    .click();
  const watched = await visit(`${origin}/battleship/?match=${id}`);
  await watched.locator(".watching").waitFor();
  await move(id, first, { type: "fire", cell: "A1" });
  await expectText(watched, "#announcer", "A1");
  await move(id, second, { type: "resign" });
  await call("POST", `/matches/${id}/rematch`, first);
  const rematch = (await call("POST", `/matches/${id}/rematch`, second)).match.id;
  await press(watched, "Replay and review");
  await press(watched, /^Last/);
  await watched.locator(".scorecard").waitFor();

  const removed = (await call("GET", path)).room.members.find((member) => member.id === members[0]);
  await expectText(wall, "dialog", removed.name);
  await ask("DELETE", `${path}/members/${removed.id}`, host);
  for (const page of [wall, watched]) await expect.poll(() => page.content()).not.toContain(removed.name);
  await wall.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  expect(namesIn(everyByte(data))).toHaveLength(NAMES.length + 1);
  await confirm(wall, "Erase the room");

  const { paths } = await call("GET", "/openapi.json");
  const everyAnswer = async (token: string) => {
    const routes = Object.keys(paths).filter((route) => paths[route].get && !/review|openapi/.test(route));
    const addresses = [rematch, ...matches.map((match) => match.id)].flatMap((id) =>
      routes.map((route) => route.slice("/api".length).replace("{id}", id).replace("{code}", room.code)),
    );
    const answers = [...new Set(addresses)].map(async (address) => (await ask("GET", address, token)).text());
    return (await Promise.all(answers)).join();
  };
  for (const [index, token] of [...tokens.values()].entries())
    await expect.poll(async () => namesIn(await everyAnswer(token))).toEqual([NAMES[index]]);
  const home = await visit(`${origin}/player/#token=${second}`);
  await home.locator(".news").waitFor();
  await home.goto(origin);
  await home.getByRole("list", { name: "Recent matches" }).waitFor();
  for (const page of [wall, watched, home])
    await expect.poll(async () => namesIn(await page.content())).toEqual([]);

  for (const token of tokens.values()) await ask("DELETE", "/players/me", token);
  expect(namesIn(await everyAnswer(outsider))).toEqual([]);
  await Promise.all([wall, watched, home].map((page) => page.close()));
  await pressCtrlC();
  expect(namesIn(everyByte(data))).toEqual([]);

  const again = await serve(data);
  expect((await again.call("GET", `/matches/${kept}`)).match.players[0]).toEqual({ name: "Gala Torrent" });
  expect((await again.call("GET", `/matches/${id}`)).match.result).toMatchObject({ winner: 0 });
});
