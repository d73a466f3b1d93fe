import { Refusal } from "../../system/refusal.ts";
import { onlyInPage } from "../games/linked-match.ts";
import { terminalGameNamed } from "../games/registry.ts";
import { listHistory, openMatches, pickMatch, readHistory, removeMatches } from "../player/history.ts";
import { askAsPlayer, requirePlayer } from "../player/player.ts";
import { showProgress } from "../player/progress.ts";
import { PLAYER_WORDS } from "../player/words.ts";
import type { Context } from "../shell/context.ts";
import { saveDownload } from "../shell/files.ts";
import type { Command } from "./command.ts";

const removeCommand: Command = {
  syntax: "remove <ID...>",
  about: {
    en: "take ended matches off your list",
    es: "quita partidas terminadas de tu lista",
    ca: "treu partides acabades de la teva llista",
  },
  run: (context, _, ...ids) => removeMatches(context, ids),
};

export const matchesCommand: Command<{ all?: boolean }> = {
  syntax: "matches",
  about: {
    en: "list your matches, from any device",
    es: "enumera tus partidas, de cualquier dispositivo",
    ca: "enumera les teves partides, de qualsevol dispositiu",
  },
  flags: [
    {
      syntax: "--all",
      about: {
        en: "the older ones too",
        es: "también las antiguas",
        ca: "també les antigues",
      },
    },
  ],
  subcommands: [removeCommand],
  run: (context, { all }) => listHistory(context, all),
};

export const resumeCommand: Command = {
  syntax: "resume [ID]",
  about: {
    en: "take up one of your matches, by default the first",
    es: "retoma una de tus partidas; por defecto, la primera",
    ca: "reprèn una de les teves partides; per defecte, la primera",
  },
  run: (context, _, typed) => resume(context, typed),
};

async function resume(context: Context, typed?: string): Promise<void> {
  const { server, lang } = context;
  const chosen =
    typed === undefined
      ? (await openMatches(context, server))[0]
      : pickMatch((await readHistory(context, server)).matches, typed, lang);
  if (!chosen) throw new Refusal(PLAYER_WORDS[lang].noneOpen);
  const { id, game } = chosen;
  const terminalGame = terminalGameNamed(game);
  if (!terminalGame) throw onlyInPage({ origin: (await server.api()).origin, game, id }, lang);
  const token = await requirePlayer(context, server);
  const update = await server.ask((api) => api.read({ id, token }));
  await terminalGame.resume(context, { ...update, token });
}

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
