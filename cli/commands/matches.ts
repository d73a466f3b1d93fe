import { listHistory, removeMatches } from "../player/history.ts";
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
