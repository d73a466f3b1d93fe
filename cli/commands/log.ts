import type { LogPage } from "../../client/api.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Phrase } from "../../words/language.ts";
import { logLines } from "../data/log-file.ts";
import { askAsPlayer } from "../player/player.ts";
import type { Context } from "../shell/context.ts";
import type { Command } from "./command.ts";

export const logCommand: Command = {
  syntax: "log",
  about: {
    en: "print the log of all matches, or of yours",
    es: "imprime el registro de todas las partidas o de las tuyas",
    ca: "imprimeix el registre de totes les partides o de les teves",
  },
  run: printLog,
};

const ONLY_YOURS: Phrase = {
  en: "Only your own matches are listed. The log of all is for whoever runs the server, with LOG_SECRET.",
  es: "Solo se muestran tus partidas. El registro de todas es para quien administra el servidor, con LOG_SECRET.",
  ca: "Només es mostren les teves partides. El registre de totes és per a qui administra el servidor, amb LOG_SECRET.",
};

/** Whoever sent a secret meant the log of all matches, so a wrong one is an error. */
async function printLog(context: Context): Promise<void> {
  const { server, terminal, players, invocation, lang } = context;
  const secret = invocation.env.LOG_SECRET?.trim();
  try {
    // Only the query is followed, so that the secret goes to no other address.
    await printPages(context, (next) =>
      server.ask((api) => api.log(next && `/api/log?${next.split("?")[1]}`, secret)),
    );
  } catch (error) {
    if (secret || !(error instanceof Refusal) || error.code !== "log_closed") throw error;
    terminal.note(ONLY_YOURS[lang]);
    if (await players.tokenIn({ server: server.name }))
      await printPages(context, (next) => askAsPlayer(context, server, (api, token) => api.log(token, next)));
  }
}

async function printPages(
  { terminal, invocation }: Context,
  read: (next?: string) => Promise<LogPage>,
): Promise<void> {
  let page: LogPage | undefined;
  do {
    page = await terminal.unlessStopped(read(page?.next));
    terminal.print(...logLines(page?.text ?? "").map((text) => [{ text }]));
  } while (page?.next);
  // Half a log is not a success.
  invocation.signal.throwIfAborted();
}
