import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { pageFolders } from "../../scripts/web/files.ts";
import { newPage, origin } from "./harness.ts";
import { makeVeteran } from "./player/support.ts";

const BUDGET_BYTES = 30_000;
const BOARD = ".stage [role=grid]";

async function post(path: string, body: object) {
  const headers = { "content-type": "application/json" };
  return (await fetch(origin + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

async function friendsMatch() {
  const { match, invite } = await post("/api/matches", {
    game: "battleship",
    options: { opponent: "friend" },
  });
  return { MATCH: match.id, INVITE: invite };
}

async function openRoom() {
  const { room, token } = await post("/api/rooms", {});
  return { CODE: room.code, TOKEN: token };
}

/**
 * Every address that someone can arrive at, what shows that it is ready and, if it names something,
 * what makes that thing and gives the values of the words in capitals.
 */
const ADDRESSES: [path: string, ready: string, make?: () => Promise<Record<string, string>>][] = [
  ["/", ".game"],
  ["/battleship/", BOARD],
  ["/battleship/?start=classic", BOARD],
  ["/battleship/?start=friend", ".invitation .link-field"],
  ["/battleship/?start=together", ".handover"],
  ["/battleship/?start=quick", ".searching, .battle"],
  ["/battleship/?start=options", "dialog"],
  ["/battleship/?start=solver", "[data-chance]"],
  ["/battleship/?match=MATCH", BOARD, friendsMatch],
  ["/battleship/?match=MATCH#invite=INVITE", ".notice", friendsMatch],
  ["/set-i-mig/", ".cards .card"],
  ["/set-i-mig/?start=options", "dialog"],
  ["/enchant/", ".item"],
  ["/enchant/?start=options", "dialog"],
  ["/room/", ".entrance"],
  ["/room/?start=host", "dialog"],
  ["/room/?code=CODE", ".member input", openRoom],
  ["/room/?code=CODE#host=TOKEN", ".way-in .qr", openRoom],
  ["/player/", "#progress"],
  ["/player/#token=TOKEN", ".figures :text('≈')", async () => ({ TOKEN: await makeVeteran() })],
  ["/bots/", ".sheet textarea"],
  ["/log/", ".log, .notice"],
  ["/nowhere", ".notice"],
];

test("every page is among the addresses", () => {
  const unlisted = pageFolders()
    .map((folder) => basename(folder))
    .filter((page) => !ADDRESSES.some(([path]) => path.startsWith(`/${page}/`)));
  expect(unlisted).toEqual(["home", "not-found"]);
});

// Catalan's words are the longest.
test.for(ADDRESSES)(
  "the first load of %s has at most 30 KB of gzipped script",
  async ([path, ready, make]) => {
    const values = await make?.();
    const page = await newPage({ locale: "ca" });
    const scripts: Promise<Buffer>[] = [];
    page.on("response", (response) => {
      if (response.url().endsWith(".js")) scripts.push(response.body());
    });
    await page.goto(path.replace(/[A-Z]{2,}/g, (word) => values[word]));
    await page.locator(ready).first().waitFor();
    await page.waitForLoadState("networkidle");

    const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
    console.info(`${path} ${bytes} bytes in ${scripts.length} scripts`);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  },
);
