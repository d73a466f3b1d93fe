import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { globSync } from "tinyglobby";
import { defineConfig } from "vitest/config";
import { bundleTests } from "./tests/support/bundle-tests.ts";

const ON_NODE = "tests/!(worker|browser|package)/**/*.test.ts";
const SIMULATIONS = "tests/**/*.simulation.test.ts";

/** Loading the sources takes longer than most files' tests, so only a file that fakes something loads its own. */
const mocking = globSync(ON_NODE, { cwd: import.meta.dirname }).filter((file) =>
  /\bvi\.(mock|doMock|spyOn|stub|useFakeTimers|setSystemTime)/.test(
    readFileSync(join(import.meta.dirname, file), "utf8"),
  ),
);

// They catch a hang on a busy machine; no test measures speed.
const ceilings = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 60_000 } } };

export default defineConfig({
  test: {
    // One more than the cores, since many tests wait for another process.
    maxWorkers: availableParallelism() + 1,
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
        test: {
          name: "workerd",
          include: ["tests/worker/**/*.test.ts"],
          // Each file starts a runtime and fetches every module into it, and Zod alone has a hundred.
          deps: { optimizer: { ssr: { enabled: true, include: ["zod", "zod/locales"] } } },
          ...ceilings,
        },
      },
      {
        test: {
          name: "node",
          include: [ON_NODE],
          exclude: [SIMULATIONS, ...mocking],
          isolate: false,
          ...ceilings,
        },
      },
      { test: { name: "node-mocking", include: mocking, ...ceilings } },
      { plugins: [bundleTests], test: { name: "simulations", include: [SIMULATIONS], ...ceilings } },
    ],
    coverage: {
      provider: "istanbul",
      include: ["{words,engine,games,worker,client,system,bots,hand-ins,marking,local-server,cli}/**/*.ts"],
      exclude: ["tests/**"],
      reporter: [["text", { skipFull: true }], "html"],
      thresholds: { lines: 90, branches: 90 },
    },
  },
});
