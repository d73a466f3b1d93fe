import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";

// A ceiling that catches a hang on a busy machine; no test measures speed.
const testTimeout = 120_000;

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [cloudflareTest({ wrangler: { configPath: "./wrangler.toml" }, miniflare: { cf: false } })],
        test: { name: "workerd", include: ["tests/worker/**/*.test.ts"], testTimeout },
      },
      {
        test: { name: "games", include: ["tests/{engine,games}/**/*.test.ts"], testTimeout },
      },
      {
        test: {
          name: "node",
          include: ["tests/{cli,client,server}/**/*.test.ts"],
          testTimeout,
          hookTimeout: testTimeout,
          expect: { poll: { timeout: testTimeout / 2 } },
        },
      },
    ],
    coverage: {
      provider: "istanbul",
      include: ["{engine,games,worker,cli,client}/**/*.ts"],
      exclude: ["tests/**"],
      reporter: [["text", { skipFull: true }], "html"],
      thresholds: { lines: 90, branches: 90 },
    },
  },
});
