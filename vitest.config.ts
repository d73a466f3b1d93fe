import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";

// A ceiling that catches a hang on a busy machine; no test measures speed.
const testTimeout = 120_000;

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            remoteBindings: false,
            // No test here reads a page, so none waits for a build. Wrangler only wants a folder that exists.
            miniflare: { cf: false, assets: { directory: "tests/cases" } },
          }),
        ],
        test: { name: "workerd", include: ["tests/worker/**/*.test.ts"], testTimeout },
      },
      {
        test: { name: "games", include: ["tests/{words,engine,games,scripts}/**/*.test.ts"], testTimeout },
      },
      {
        test: {
          name: "node",
          include: ["tests/{bots,cli,client,marking,server}/**/*.test.ts"],
          testTimeout,
          hookTimeout: testTimeout,
          expect: { poll: { timeout: testTimeout / 2 } },
        },
      },
    ],
    coverage: {
      provider: "istanbul",
      include: ["{words,engine,games,worker,client,system,bots,marking,local-server,cli}/**/*.ts"],
      exclude: ["tests/**"],
      reporter: [["text", { skipFull: true }], "html"],
      thresholds: { lines: 90, branches: 90 },
    },
  },
});
