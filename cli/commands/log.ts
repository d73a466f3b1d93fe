import type { LogPage } from "../../client/api.ts";
import { logLines } from "../data/log-file.ts";
import type { Context } from "../shell/context.ts";
import type { Command } from "./command.ts";

export const logCommand: Command = {
  syntax: "log",
  about: {
    en: "print the log of all matches",
    es: "imprime el registro de todas las partidas",
    ca: "imprimeix el registre de totes les partides",
  },
  run: printLog,
};

/** Prints the log of all matches, newest first, a page at a time. */
async function printLog({ server, terminal, invocation }: Context): Promise<void> {
  let path: string | undefined;
  do {
    const asking: Promise<LogPage> = server.ask((api) => api.log(path, invocation.env.LOG_SECRET?.trim()));
    const page: LogPage | undefined = await terminal.unlessStopped(asking);
    terminal.print(...logLines(page?.text ?? "").map((text) => [{ text }]));
    // Only the query is followed, so that the secret goes to no other address.
    path = page?.next && `/api/log?${page.next.split("?")[1]}`;
  } while (path);
  // Half a log is not a success.
  invocation.signal.throwIfAborted();
}
