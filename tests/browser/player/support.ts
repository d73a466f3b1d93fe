import type { Page } from "playwright-core";
import { expect } from "vitest";
import { newPage, origin, stored } from "../harness.ts";

export async function call(method: string, path: string, token?: string, body?: object) {
  const response = await fetch(`${origin}/api${path}`, {
    method,
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: body && JSON.stringify(body),
  });
  expect(response.ok, `${method} ${path}`).toBe(true);
  return response.status === 204 ? undefined : response.json();
}

export async function makePlayer(name?: string): Promise<string> {
  return (await call("POST", "/players", undefined, { name })).token;
}

export async function tokenIn(page: Page): Promise<string> {
  await expect.poll(() => stored(page, "player")).toBeDefined();
  return (await stored(page, "player")).token;
}

/** A browser of its own that has this player, and no seat. */
export async function visitAs(token: string, address: string, options?: object) {
  const page = await newPage(options);
  await page.goto("/icon.svg");
  await page.evaluate(
    (value) => {
      localStorage["sobremesa.player"] = JSON.stringify({ format: 1, value });
    },
    { token, name: null },
  );
  await page.goto(address);
  return page;
}

export async function listedIds(token: string): Promise<string[]> {
  return (await call("GET", "/players/me/matches", token)).matches.map(({ id }) => id).sort();
}

/** A match tells its players only after it has answered, and the pages read a player's list once. */
export async function expectListed(token: string, count: number, { ended = 0 } = {}) {
  const counts = async () => {
    const { matches } = await call("GET", "/players/me/matches", token);
    return [matches.length, matches.filter(({ result }) => result).length];
  };
  await expect.poll(counts).toEqual([count, ended]);
}

export const matchIdIn = (page: Page) => new URL(page.url()).searchParams.get("match");

const move = (id: string, token: string, move: object) =>
  call("POST", `/matches/${id}/moves`, token, { move });
const TINY = {
  size: 5,
  fleet: ["raft", "buoy"].map((name) => ({ name, count: 1, size: 1 })),
  turnSeconds: 0,
  placement: "manual",
};
/** Out of the fleet's order, so that it is never the layout that chance would have dealt. */
const fleetAt = (buoy: string, raft: string) => ({
  type: "place",
  ships: [
    { name: "buoy", cells: [buoy] },
    { name: "raft", cells: [raft] },
  ],
});

export async function meet(creator: string, guest: string, options: object) {
  const request = { game: "battleship", options: { ...options, opponent: "friend" } };
  const { match, invite } = await call("POST", "/matches", creator, request);
  await call("POST", `/matches/${match.id}/join`, guest, { invite });
  return match.id;
}

/** Anna has beaten "=Pau" in 4 shots and in 2, lost three times to the admiral, and played the other games. */
export async function makeVeteran(): Promise<string> {
  const [anna, pau] = [await makePlayer("Anna"), await makePlayer("=Pau")];
  for (const shots of ["C3 D4 A1 B1", "A1 B1"]) {
    const id = await meet(anna, pau, TINY);
    await move(id, anna, fleetAt("A5", "B5"));
    await move(id, pau, fleetAt("A1", "B1"));
    for (const [turn, cell] of shots.split(" ").entries()) {
      if (turn > 0) await move(id, pau, { type: "fire", cell: `E${turn}` });
      await move(id, anna, { type: "fire", cell });
    }
  }
  const play = async (game: string, options: object, ...moves: object[]) => {
    const { match } = await call("POST", "/matches", anna, { game, options });
    for (const each of moves) await move(match.id, anna, each);
  };
  for (const cell of ["C3", "C2", "C3"]) {
    const moves = [fleetAt("A5", "B5"), { type: "fire", cell }, { type: "resign" }];
    await play("battleship", { ...TINY, level: "admiral" }, ...moves);
  }
  await play("set-i-mig", { hands: 1 }, { type: "stand" });
  await play("enchant", {}, { type: "enchant", weapon: 0 }, { type: "finish" });
  await expect
    .poll(async () => (await call("GET", "/players/me/progress", anna)).games)
    .toMatchObject({ battleship: { played: 5 }, "set-i-mig": { played: 1 }, enchant: { played: 1 } });
  return anna;
}
