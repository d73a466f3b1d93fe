import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { dir: import.meta.dirname, maxWorkers: 2, testTimeout: 120_000, hookTimeout: 600_000 },
});
