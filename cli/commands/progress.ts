import { askAsPlayer } from "../player/player.ts";
import { showProgress } from "../player/progress.ts";
import { saveDownload } from "../shell/files.ts";
import type { Command } from "./command.ts";

export const progressCommand: Command<{ csv?: string }> = {
  syntax: "progress",
  about: {
    en: "show how you are doing in each game",
    es: "muestra cómo te va en cada juego",
    ca: "mostra com et va a cada joc",
  },
  flags: [
    {
      syntax: "--csv <FILE>",
      about: {
        en: "save your matches as a spreadsheet instead",
        es: "guarda tus partidas como hoja de cálculo",
        ca: "desa les teves partides com a full de càlcul",
      },
    },
  ],
  async run(context, { csv }) {
    if (csv === undefined) return showProgress(context);
    await saveDownload(
      context,
      csv,
      await askAsPlayer(context, context.server, (api, token) => api.matchesCsv(token)),
    );
  },
};
