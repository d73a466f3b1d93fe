import { dirname } from "node:path";
import { build } from "rolldown";
import type { Plugin } from "vitest/config";

/**
 * Runs each test file as one bundle with the sources that it imports. They then run at full speed,
 * with no counters for coverage and no getter around each import, and count towards no coverage.
 */
export const bundleTests: Plugin = {
  name: "bundle-tests",
  load: {
    filter: { id: /\.test\.ts$/ },
    async handler(input) {
      const { output } = await build({
        input,
        external: /^[^./]/,
        output: { sourcemap: "hidden", dir: dirname(input) },
        write: false,
      });
      const [{ code, map, moduleIds }] = output;
      for (const id of moduleIds) this.addWatchFile(id);
      return { code, map };
    },
  },
};
