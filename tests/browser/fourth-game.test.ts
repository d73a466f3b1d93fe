import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "vitest";
import { bundle } from "../../scripts/bundle.ts";
import { buildStyle } from "../../scripts/web/styles.ts";
import { registerNim } from "../support/nim/register.ts";
import { ROOT, withRuntime } from "../support/runtime.ts";
import { expectAccessible, expectText, newPage, PHONE, press } from "./harness.ts";

const { code } = await bundle("tests/support/nim/page.ts", {
  moduleTypes: { ".svg": "dataurl" },
  plugins: [registerNim],
});
const assets = new Map();
const style = await buildStyle("web/ui/style.css", assets);
const head = `<link rel="stylesheet" href="${style}"><script type="module" src="page.js"></script>`;
const html = readFileSync(join(ROOT, "web/ui/page.html"), "utf8").replace("<!-- assets -->", head);
const TYPES = { ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2" };
const FILES = {
  "/nim/": { contentType: "text/html", body: html },
  "/nim/page.js": { contentType: "text/javascript", body: code },
  ...Object.fromEntries(
    [...assets].map(([name, contents]) => [
      `/assets/${name}`,
      { contentType: TYPES[extname(name)], body: Buffer.from(contents) },
    ]),
  ),
};

async function open(address) {
  const page = await newPage({ viewport: PHONE, permissions: ["local-network-access"] });
  await page.route(
    ({ pathname }) => pathname in FILES,
    (route) => route.fulfill(FILES[new URL(route.request().url()).pathname]),
  );
  await page.goto(address);
  return page;
}

test("the runner invites a friend to a game whose page knows nothing of invitations", () =>
  withRuntime({ plugins: [registerNim] }, async ({ origin }) => {
    const creator = await open(`${origin}/nim/`);
    const link = await creator.getByRole("textbox", { name: "Invitation link" }).inputValue();
    await creator.getByRole("button", { name: "Show the QR code" }).click();
    await creator.locator(".invitation .qr").waitFor();
    await expectAccessible(creator);

    const guest = await open(link);
    await press(guest, "Take the seat");
    await creator.locator(".invitation").waitFor({ state: "detached" });
    await press(creator, "Take one");
    await expectText(guest, ".heap", "1");
    await press(guest, "Take one");
    await expectText(creator, ".end-panel h2", "Player 2 wins");
  }));
