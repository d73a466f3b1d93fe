import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// Ceilings that catch a hang on a busy machine; no test measures speed.
const timeout = 180_000;

export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  test: {
    include: ["tests/browser/**/*.test.ts"],
    globalSetup: ["tests/browser/server.ts", "tests/browser/chromium.ts"],
    // A test spends much of its time waiting for its page or its server.
    maxWorkers: 3,
    isolate: false,
    testTimeout: timeout,
    hookTimeout: timeout,
    expect: { poll: { timeout: 30_000 } },
  },
});
