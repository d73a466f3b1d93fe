import type { Page, WebSocketRoute } from "playwright-core";
import { expect } from "vitest";
import { sitDown } from "../harness.ts";

/** A match of a few shots, with no clock to race on a busy machine. */
export const SMALL = {
  size: 5,
  fleet: [
    { name: "cruiser", count: 1, size: 3 },
    { name: "frigate", count: 1, size: 2 },
  ],
  level: "easy",
  turnSeconds: 0,
};

export const enemyCell = (page: Page, cell: string) => page.locator(`.enemy [data-cell=${cell}]:visible`);
export const marks = (page: Page, side: string) => page.locator(`.${side} [data-mark]`).count();
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const focusedCell = (page: Page) => page.locator(":focus").getAttribute("data-cell");
export const cellsOf = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));

export function expectText(page: Page, selector: string, text: string | RegExp) {
  return expect.poll(() => page.locator(selector).textContent()).toMatch(text);
}

/** Sits down against the CPU, whose fleet is known from a twin match with the same seed. */
export async function againstCpu(changes = {}, browser = {}) {
  const request = { game: "battleship", options: { ...SMALL, ...changes }, seed: "browser" };
  const seat = await sitDown(request, browser);
  await enemyCell(seat.page, "A1").waitFor();
  const api = seat.page.request;
  const twin = await (await api.post("/api/matches", { data: request })).json();
  const resigned = await api.post(`/api/matches/${twin.match.id}/moves`, {
    headers: { authorization: `Bearer ${twin.token}` },
    data: { move: { type: "resign" } },
  });
  const { ships } = (await resigned.json()).match.view.boards[1];
  const targets: string[] = ships.flatMap(({ cells }) => cells);
  const water = (await cellsOf(seat.page, ".enemy [data-cell]")).filter((cell) => !targets.includes(cell));
  return { ...seat, ships, targets, water };
}

export async function fire(page: Page, cell: string) {
  await enemyCell(page, cell).click();
  await page.locator(`.enemy [data-cell=${cell}][data-mark]:not([data-mark=clear])`).waitFor();
}

export async function resign(page: Page) {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.locator(".end-panel").waitFor();
}

/** Reloads the page with its sockets on a line that the test can cut, or stall so that answers wait on it. */
export async function tapLine(page: Page) {
  const open: WebSocketRoute[] = [];
  let isCut = false;
  let stalled: (() => void)[] | undefined;
  await page.routeWebSocket(/\/live/, (socket) => {
    if (isCut) return socket.close();
    const server = socket.connectToServer();
    server.onMessage((message) =>
      stalled ? stalled.push(() => socket.send(message)) : socket.send(message),
    );
    return open.push(socket, server);
  });
  // A page whose socket fails turns to HTTP, so that shares the socket's fate. Opening a match does not.
  await page.route(/\/moves$|\?after=[1-9]|passive=true/, (route) => {
    if (isCut) return route.abort();
    return stalled ? stalled.push(() => route.fallback()) : route.fallback();
  });
  await page.reload();
  await expect.poll(() => open.length).toBeGreaterThan(0);
  return {
    async cut() {
      isCut = true;
      for (const socket of open.splice(0)) await socket.close();
    },
    stall() {
      stalled = [];
    },
    mend() {
      isCut = false;
      for (const pass of stalled ?? []) pass();
      stalled = undefined;
    },
  };
}
