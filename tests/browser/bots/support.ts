import { once } from "node:events";
import { createServer } from "node:net";
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { LAN_HOST, origin, press } from "../harness.ts";

/** As a school's network serves it: with no secure context. */
export const WORKSHOP = `${origin.replace("127.0.0.1", LAN_HOST)}/bots/`;

/** Replaces the code, as a paste does. */
export async function write(page: Page, source: string) {
  await page.locator(".sheet").click();
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(source);
}

/** Plays the chosen boss, and gives what the page then says. */
export async function play(page: Page) {
  await press(page, /^Play 100 matches/);
  await page.getByRole("button", { name: /^Play 100 matches/ }).waitFor({ timeout: 150_000 });
  return page.locator(".ladder .result").innerText();
}

export const OUT_OF_REACH = /origin null, page undefined, reached: nothing/;

/**
 * A port of the test's own that notes who connects, and in each language a program that tries to,
 * and then answers with what it found.
 */
export async function listenForEscapes() {
  const heard = [];
  const server = createServer((socket) => socket.destroy(void heard.push("a connection"))).listen(
    0,
    "127.0.0.1",
  );
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const probe = `(async (there, here) => {
    const opens = (thing) => new Promise((yes, no) => Object.assign(thing, { onopen: yes, onsuccess: yes, onmessage: yes, onerror: (event) => no(event.preventDefault()) }));
    const inner = 'fetch("' + here + '", { mode: "no-cors" }).then(() => postMessage(1), reportError); fetch("' + there + '").catch(() => {})';
    const ways = {
      fetch: () => fetch(there, { mode: "no-cors" }),
      site: () => fetch(here, { mode: "no-cors" }),
      request: () => { const request = new XMLHttpRequest(); request.open("GET", there, false); request.send(); },
      socket: () => opens(new WebSocket(there.replace("http", "ws"))),
      events: () => opens(new EventSource(there)),
      import: () => import(there),
      importScripts: () => importScripts(there),
      worker: () => opens(new Worker(there)),
      innerWorker: () => opens(new Worker("data:text/javascript," + encodeURIComponent(inner))),
      innerScripts: () => opens(new Worker("data:text/javascript," + encodeURIComponent('importScripts("' + there + '"); postMessage(1)'))),
      font: () => new FontFace("probe", "url(" + there + ")").load(),
      database: () => opens(indexedDB.open("probe")),
      storage: () => localStorage.length,
    };
    const reached = [];
    await Promise.allSettled(Object.entries(ways).map(async ([name, way]) => { await way(); reached.push(name); }));
    return "origin " + origin + ", page " + typeof document + ", reached: " + (reached.join() || "nothing");
  })("http://127.0.0.1:${server.address().port}/", "${new URL("/icon.svg", WORKSHOP)}")`;
  const python = `import js
js.eval(${JSON.stringify(probe)}).then(lambda found: print(found, flush=True))
while input(): pass`;
  return { heard, probes: { javascript: `console.log(await ${probe});`, python } };
}
