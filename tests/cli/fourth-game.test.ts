// A server with one more game, met by a terminal that has its rules (`open`) and by one that has not (`spawn`).
import { afterAll, expect, test, vi } from "vitest";
import { Api } from "../../client/api.ts";
import { makeMatchLink } from "../../client/links.ts";
import { registerNim } from "../support/nim/register.ts";
import { scratchFolder, startRuntime } from "../support/runtime.ts";
import { useCli } from "./harness.ts";

vi.mock("../../games/registry.ts", async (original) => {
  const registry = await original();
  const GAMES = Object.assign(registry.GAMES, { nim: (await import("../support/nim/game.ts")).nim });
  return { ...registry, GAME_NAMES: Object.keys(GAMES) };
});

const cli = useCli();
const folder = scratchFolder();
const runtime = await startRuntime(folder.path, { plugins: [registerNim] });

afterAll(async () => {
  await runtime.miniflare.dispose();
  folder.remove();
});

async function invite() {
  const { origin } = runtime;
  const api = new Api(origin);
  const { match, token, invite } = (await api.create("nim", { sticks: 4 })).value;
  const address = { origin, game: "nim", id: match.id };
  const links = { link: makeMatchLink({ ...address, invite }), watchLink: makeMatchLink(address) };
  return { api, id: match.id, token, invite, ...links };
}

test("the Worker starts with it, and documents it", async () => {
  const { components } = await (await fetch(`${runtime.origin}/api/openapi.json`)).json();
  const parts = ["NimRequest", "NimUpdate", "NimRecord"];
  expect(Object.keys(components.schemas)).toEqual(expect.arrayContaining(parts));
  expect(JSON.stringify(components.schemas.Move)).toContain('"take"');
});

test("join points at the page and leaves the seat free, whatever game the link claims", async () => {
  const { api, id, link } = await invite();
  for (const start of [cli.open, cli.spawn]) {
    for (const typed of [link, link.replace("/nim/", "/battleship/")]) {
      const { status, err } = await start(["join", typed]).end();
      expect([status, err]).toEqual([1, expect.stringContaining(`Open it in a browser: ${link}\n`)]);
    }
  }
  await cli.open(["--server", runtime.origin]).type(link, "That match is not Battleship");
  expect((await api.read({ id })).value.match.status).toBe("waiting");
});

test("a spectator follows it to the end, or is sent to the page by a terminal without its words", async () => {
  const { api, id, token, invite: code, watchLink } = await invite();
  const watchers = ["watch", "join"].map((command) => cli.open([command, watchLink], { columns: 80 }));
  const guest = (await api.join(id, code)).value;
  await api.move({ id, token }, { move: { type: "take", count: 1 } });
  await api.move({ id, token: guest.token }, { move: { type: "take", count: 3 } });
  for (const watcher of watchers) {
    expect(await watcher.status).toBe(0);
    expect(watcher.out).toMatch(/Taken: 1.*Taken: 3.*Player 2 wins \(last stick\)/s);
  }
  const { status, err } = await cli.spawn(["watch", watchLink]).end();
  expect([status, err]).toEqual([1, expect.stringContaining(`Open it in a browser: ${watchLink}`)]);
});
