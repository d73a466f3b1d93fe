import { chromium } from "playwright-core";
import { findProgram } from "./find-program.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"];
/** Even headless, each window loads pages for its own address bar, which cost more than most of ours. */
const WINDOW_PAGES = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];

/** Starts the one Chromium that every test file connects to. */
export default async function launch({ provide }) {
  const options = { executablePath: findProgram("CHROMIUM", NAMES), host: "127.0.0.1" };

  // Chromium takes one list of features to disable, and Playwright shows its own only by launching.
  const plain = await chromium.launchServer(options);
  const disabled = plain.process().spawnargs.find((flag) => flag.startsWith("--disable-features="));
  await plain.kill();

  const args = [`${disabled},${WINDOW_PAGES}`, "--host-resolver-rules=MAP *.test 127.0.0.1"];
  const server = await chromium.launchServer({ ...options, args });
  provide("chromium", server.wsEndpoint());
  return () => server.close();
}
