import { resolve } from "node:path";
import { backUp, restore } from "../../local-server/backup.ts";
import { BACKUP_WORDS } from "../../local-server/words.ts";
import type { Context } from "../shell/context.ts";
import type { Command } from "./command.ts";

export const backupCommand: Command = {
  syntax: "backup <FILE>",
  about: {
    en: "save the whole data folder, even during play",
    es: "guarda toda la carpeta de datos, aun en pleno juego",
    ca: "desa tota la carpeta de dades, fins i tot en ple joc",
  },
  async run(context, _flags, file) {
    const { folder, terminal, lang } = requireLocal(context);
    await backUp(folder, resolve(file), lang, terminal.signal);
    terminal.print(BACKUP_WORDS[lang].backedUp(folder.path, resolve(file)));
  },
};

export const restoreCommand: Command = {
  syntax: "restore <FILE>",
  about: {
    en: "fill an empty data folder from a backup",
    es: "restaura una copia en una carpeta de datos vacía",
    ca: "restaura una còpia en una carpeta de dades buida",
  },
  async run(context, _flags, file) {
    const { folder, terminal, lang } = requireLocal(context);
    const madeAt = await restore(folder, resolve(file), lang, terminal.signal);
    terminal.print(BACKUP_WORDS[lang].restored(folder.path, madeAt.toLocaleString(lang)));
  },
};

/** Whoever names a server would take this computer's backup for that server's. */
function requireLocal(context: Context): Context {
  if (context.flags.server) throw new Error(BACKUP_WORDS[context.lang].onlyLocal);
  return context;
}
