import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** An esbuild plugin that adds Nim to the registry, as its author would. */
export const registerNim = {
  name: "register-nim",
  setup(build) {
    build.onLoad({ filter: /games[\\/]registry\.ts$/ }, async ({ path }) => {
      const game = JSON.stringify(join(import.meta.dirname, "game.ts"));
      const registry = (await readFile(path, "utf8")).replace("GAMES = {", "GAMES = { nim,");
      return { contents: `import { nim } from ${game};\n${registry}`, loader: "ts" };
    });
  },
};
