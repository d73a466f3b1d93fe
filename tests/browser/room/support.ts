import type { Page } from "playwright-core";
import { expect } from "vitest";
import { press } from "../harness.ts";
import { call, makePlayer } from "../player/support.ts";

export const PROJECTOR = { width: 1280, height: 720 };

export async function makeRoom(request = {}) {
  const { room, token } = await call("POST", "/rooms", undefined, request);
  return { code: room.code as string, host: token as string };
}

export async function readRoom(code: string) {
  return (await call("GET", `/rooms/${code}`)).room;
}

/** Joins over the API, and gives the player's token. */
export async function addMember(code: string, name: string) {
  const token = await makePlayer(name);
  await call("POST", `/rooms/${code}/join`, token);
  return token;
}

/** The matches of a round, once it is paired, each with its members' names by seat. */
export async function pairsOf(code: string, round: number) {
  await expect.poll(async () => (await readRoom(code)).round).toBe(round);
  const { matches, members } = await readRoom(code);
  const nameOf = (id) => members.find((member) => member.id === id).name;
  return matches
    .filter((match) => match.round === round)
    .map(({ id, members }) => ({ id, names: members.map(nameOf) }));
}

export async function expectBoard(page: Page, id: string) {
  await page.waitForURL(`**/battleship/?match=${id}`);
  await page.locator(".stage [role=grid]:visible").first().waitFor();
}

/** Presses a control, and says yes to its question. */
export async function confirm(page: Page, control: string | RegExp, yes = control) {
  await press(page, control);
  await page.getByRole("dialog").getByRole("button", { name: yes, exact: true }).click();
}

export const namesOn = (page: Page) => page.locator(".standings .name").allTextContents();
