import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { test } from "vitest";
import { registerNim } from "../support/nim/register.ts";
import { ROOT, withRuntime } from "../support/runtime.ts";
import { expectAccessible, expectText, newPage, PHONE, press } from "./harness.ts";

const { outputFiles } = await build({
  entryPoints: [join(ROOT, "tests/support/nim/page.ts")],
  outdir: "nim",
  bundle: true,
  format: "esm",
  loader: { ".svg": "dataurl", ".woff2": "dataurl" },
  plugins: [registerNim],
  write: false,
});
const [script, style] = outputFiles.map(({ text }) => text);
const head = '<link rel="stylesheet" href="page.css"><script type="module" src="page.js"></script>';
const html = readFileSync(join(ROOT, "web/ui/page.html"), "utf8").replace("<!-- assets -->", head);
const FILES = {
  "/nim/": { contentType: "text/html", body: html },
  "/nim/page.js": { contentType: "text/javascript", body: script },
  "/nim/page.css": { contentType: "text/css", body: style },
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
