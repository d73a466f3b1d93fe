import { join } from "node:path";

/** A Rolldown plugin that adds Nim to the registry, as its author would. */
export const registerNim = {
  name: "register-nim",
  transform: {
    filter: { id: /games[\\/]registry\.ts$/ },
    handler(registry: string) {
      const game = JSON.stringify(join(import.meta.dirname, "game.ts"));
      return `import { nim } from ${game};\n${registry.replace("GAMES = {", "GAMES = { nim,")}`;
    },
  },
};
