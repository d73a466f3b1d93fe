import { once } from "node:events";
import { type AddressInfo, connect, createServer, isIPv6, type Socket } from "node:net";
import { networkInterfaces } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lang } from "../../engine/language.ts";
import { LOOPBACK, variablesIn } from "../server/plan.ts";
import type { Context } from "../shell/context.ts";
import { readWholeNumber } from "../shell/typed.ts";
import type { Command } from "./command.ts";

interface ServeFlags {
  port: string;
  host: string;
}

const CHECK_MS = 500;

const en = {
  serving: (address: string): string => `Sobremesa is at ${address}`,
  howToStop: (folder: string): string => `Matches are kept in ${folder}. Press Ctrl-C to stop.`,
  cannotListen: (cause: string): string => `Cannot serve there (${cause}). Choose another --port or --host.`,
  notOwner: (variables: string): string =>
    `${variables} cannot take effect while another sobremesa runs this data folder. Start "serve" first, or choose another folder with --data.`,
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    serving: (address) => `Sobremesa está en ${address}`,
    howToStop: (folder) => `Las partidas se guardan en ${folder}. Pulsa Ctrl-C para parar.`,
    cannotListen: (cause) => `No se puede servir ahí (${cause}). Elige otro --port u otro --host.`,
    notOwner: (variables) =>
      `${variables} no tiene efecto mientras otro sobremesa use esta carpeta de datos. Arranca antes "serve", o elige otra carpeta con --data.`,
  },
  ca: {
    serving: (address) => `Sobremesa és a ${address}`,
    howToStop: (folder) => `Les partides es desen a ${folder}. Prem Ctrl-C per aturar.`,
    cannotListen: (cause) => `No s'hi pot servir (${cause}). Tria un altre --port o un altre --host.`,
    notOwner: (variables) =>
      `${variables} no té efecte mentre un altre sobremesa faci servir aquesta carpeta de dades. Engega abans "serve", o tria una altra carpeta amb --data.`,
  },
};

export const serveCommand: Command<Partial<ServeFlags>> = {
  syntax: "serve",
  about: {
    en: "serve the web app and the API",
    es: "sirve la aplicación web y la API",
    ca: "serveix l'aplicació web i l'API",
  },
  flags: [
    {
      syntax: "--port <N>",
      about: {
        en: "the port; 8787 by default, and 0 for any",
        es: "el puerto; 8787 por defecto, y 0 para cualquiera",
        ca: "el port; 8787 per defecte, i 0 per a qualsevol",
      },
    },
    {
      syntax: "--host <HOST>",
      about: {
        en: "the address; 0.0.0.0 opens it to your network",
        es: "la dirección; 0.0.0.0 lo abre a tu red",
        ca: "l'adreça; 0.0.0.0 l'obre a la teva xarxa",
      },
    },
  ],
  run: (context, flags) => serve(context, { port: "8787", host: LOOPBACK, ...flags }),
};

/**
 * Opens the data folder's server to an address. The runtime itself stays on the folder's loopback port,
 * where terminals share it, and each connection is passed through to it.
 */
async function serve(context: Context, flags: ServeFlags): Promise<void> {
  const { terminal, local, lang } = context;
  const words = WORDS[lang];
  const port = readWholeNumber(flags.port, "--port", lang);
  const variables = Object.keys(variablesIn(context.host.env));
  const findRuntime = async (): Promise<number> => {
    const found = await local.ensure();
    if (variables.length > 0 && !local.owned) throw new Error(words.notOwner(variables.join(", ")));
    return found;
  };

  let runtimePort = await terminal.unlessStopped(findRuntime());
  if (!runtimePort) return;
  const visitors = new Set<Socket>();
  const door = createServer({ noDelay: true, allowHalfOpen: true }, (visitor) => {
    visitors.add(visitor.on("close", () => visitors.delete(visitor)));
    relay(visitor, runtimePort as number);
  });
  try {
    await once(door.listen(port, flags.host), "listening");
  } catch (error) {
    throw new Error(words.cannotListen((error as Error).message));
  }
  try {
    terminal.print(...addressesOf(door.address() as AddressInfo).map(words.serving));
    terminal.print(words.howToStop(context.folder.path));
    while (!terminal.signal.aborted) {
      runtimePort = (await terminal.unlessStopped(sleep(CHECK_MS).then(findRuntime))) ?? runtimePort;
    }
  } finally {
    door.close();
    for (const visitor of visitors) visitor.destroy();
  }
}

function relay(visitor: Socket, port: number): void {
  const runtime = connect({ port, host: LOOPBACK, noDelay: true });
  visitor.pipe(runtime).pipe(visitor);
  runtime.on("error", () => visitor.destroy());
  visitor.on("error", () => runtime.destroy());
  visitor.on("close", () => runtime.destroy());
}

/** A wildcard is no address to give to anyone, so it stands for each of this computer's own. */
function addressesOf({ address, port }: AddressInfo): string[] {
  const own = Object.values(networkInterfaces())
    .flat()
    .flatMap((face) => (face?.family === "IPv4" ? face.address : []));
  const hosts = address === "0.0.0.0" || address === "::" ? own : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`);
}
