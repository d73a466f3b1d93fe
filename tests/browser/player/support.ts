import type { Page } from "playwright-core";
import { expect } from "vitest";
import { newPage, origin } from "../harness.ts";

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

export function stored(page: Page, name: string) {
  return page.evaluate((key) => JSON.parse(localStorage[`sobremesa.${key}`] ?? "{}").value, name);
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

export const matchIdIn = (page: Page) => new URL(page.url()).searchParams.get("match");
