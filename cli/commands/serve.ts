import { setTimeout as sleep } from "node:timers/promises";
import { addressesOf, isWildcard } from "../../local-server/addresses.ts";
import { WATCH_MS } from "../../local-server/local.ts";
import { LOOPBACK, variablesIn } from "../../local-server/plan.ts";
import { ReverseProxy } from "../../local-server/reverse-proxy.ts";
import type { Lang } from "../../words/language.ts";
import type { Context } from "../shell/context.ts";
import { readWholeNumber } from "../shell/typed.ts";
import type { Command } from "./command.ts";

interface ServeFlags {
  port: string;
  host: string;
}

const en = {
  serving: (address: string): string => `Sobremesa is at ${address}`,
  giveOut: (address: string): string =>
    `Give out ${address} and open it yourself too: links and QR codes made at 127.0.0.1 do not work on other devices.`,
  noNetwork: "This computer is on no network, so no other device can reach it yet.",
  capacity: (matches: number): string =>
    `It can hold ${matches} live matches at once. Each active player or room counts as one.`,
  howToStop: (folder: string): string => `Matches are kept in ${folder}. Press Ctrl-C to stop.`,
  cannotListen: (cause: string): string => `Cannot serve there (${cause}). Choose another --port or --host.`,
  notOwner: (variables: string): string =>
    `${variables} cannot take effect while another sobremesa keeps this data folder's server: a "serve" with variables of its own, or a suspended terminal. Quit that one, or choose another folder with --data.`,
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    serving: (address) => `Sobremesa está en ${address}`,
    giveOut: (address) =>
      `Reparte ${address} y ábrela tú también: los enlaces y códigos QR creados en 127.0.0.1 no funcionan en otros dispositivos.`,
    noNetwork: "Este ordenador no está en ninguna red, así que ningún otro dispositivo puede conectarse aún.",
    capacity: (matches) =>
      `Admite ${matches} partidas activas a la vez. Cada jugador o sala en uso cuenta como una.`,
    howToStop: (folder) => `Las partidas se guardan en ${folder}. Pulsa Ctrl-C para parar.`,
    cannotListen: (cause) => `No se puede servir ahí (${cause}). Elige otro --port u otro --host.`,
    notOwner: (variables) =>
      `${variables} no tiene efecto mientras otro sobremesa retenga el servidor de esta carpeta de datos: un "serve" con sus propias variables o un terminal suspendido. Ciérralo, o elige otra carpeta con --data.`,
  },
  ca: {
    serving: (address) => `Sobremesa és a ${address}`,
    giveOut: (address) =>
      `Reparteix ${address} i obre-la tu també: els enllaços i codis QR creats a 127.0.0.1 no funcionen en altres dispositius.`,
    noNetwork:
      "Aquest ordinador no és a cap xarxa, de manera que cap altre dispositiu s'hi pot connectar encara.",
    capacity: (matches) =>
      `Admet ${matches} partides actives alhora. Cada jugador o sala en ús compta com una.`,
    howToStop: (folder) => `Les partides es desen a ${folder}. Prem Ctrl-C per aturar.`,
    cannotListen: (cause) => `No s'hi pot servir (${cause}). Tria un altre --port o un altre --host.`,
    notOwner: (variables) =>
      `${variables} no té efecte mentre un altre sobremesa retingui el servidor d'aquesta carpeta de dades: un "serve" amb les seves pròpies variables o un terminal suspès. Tanca'l, o tria una altra carpeta amb --data.`,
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

/** Opens the data folder's server to an address. Once it has, it sits out any failure of the runtime. */
async function serve(context: Context, flags: ServeFlags): Promise<void> {
  const { terminal, local, lang } = context;
  const words = WORDS[lang];
  const port = readWholeNumber(flags.port, "--port", lang);
  const variables = Object.keys(variablesIn(context.invocation.env));
  const requireVariables = (): void => {
    if (variables.length > 0 && !local.owned) throw new Error(words.notOwner(variables.join(", ")));
  };

  const runtimePort = await terminal.unlessStopped(variables.length > 0 ? local.takeOver() : local.ensure());
  if (!runtimePort) return;
  requireVariables();
  const proxy = new ReverseProxy(runtimePort);
  const bound = await proxy.open(port, flags.host).catch((error: Error) => {
    throw new Error(words.cannotListen(error.message));
  });
  try {
    const { network, own } = addressesOf(bound);
    terminal.print(...[...network, ...own].map(words.serving));
    if (isWildcard(bound.address)) terminal.print(network[0] ? words.giveOut(network[0]) : words.noNetwork);
    if (local.capacity) terminal.print(words.capacity(local.capacity));
    terminal.print(words.howToStop(context.folder.path));
    while (!terminal.signal.aborted) {
      const found = await terminal.unlessStopped(sleep(WATCH_MS).then(() => local.check()));
      if (!found) continue;
      requireVariables();
      proxy.runtimePort = found;
    }
  } finally {
    proxy.close();
  }
}
