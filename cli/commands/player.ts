import {
  deletePlayer,
  forgetPlayer,
  openPlayer,
  renewRecoveryCode,
  showPlayerLink,
} from "../player/devices.ts";
import { showName } from "../player/player.ts";
import { forgetHabits, showHabits } from "../player/progress.ts";
import { type Command, type ConsentFlags, YES_FLAG } from "./command.ts";

const SUBCOMMANDS: Command<ConsentFlags & { forget?: boolean }>[] = [
  {
    syntax: "name [NAME...]",
    about: {
      en: 'show or change your name; "" for none',
      es: 'muestra o cambia tu nombre; "" para quitarlo',
      ca: 'mostra o canvia el teu nom; "" per treure-te\'l',
    },
    run: (context, _, ...name) =>
      showName(context, context.server, name.length > 0 ? name.join(" ") : undefined),
  },
  {
    syntax: "link",
    about: {
      en: "show a one-time link for another device",
      es: "muestra un enlace de un solo uso para otro dispositivo",
      ca: "mostra un enllaç d'un sol ús per a un altre dispositiu",
    },
    run: showPlayerLink,
  },
  {
    syntax: "recovery-code",
    about: {
      en: "make the code that brings your player back",
      es: "crea el código que recupera tu jugador",
      ca: "crea el codi que recupera el teu jugador",
    },
    flags: [YES_FLAG],
    run: (context, { yes }) => renewRecoveryCode(context, yes),
  },
  {
    syntax: "open [LINK...]",
    about: {
      en: "open a player by a link or a recovery code",
      es: "abre un jugador con un enlace o un código",
      ca: "obre un jugador amb un enllaç o un codi",
    },
    flags: [YES_FLAG],
    run: (context, { yes }, ...parts) => openPlayer(context, parts.join(" "), yes),
  },
  {
    syntax: "habits",
    about: {
      en: "show what the admiral has noticed",
      es: "muestra lo que ha notado el almirante",
      ca: "mostra què ha notat l'almirall",
    },
    flags: [
      {
        syntax: "--forget",
        about: {
          en: "make it forget",
          es: "haz que lo olvide",
          ca: "fes que ho oblidi",
        },
      },
    ],
    run: (context, { forget }) => (forget ? forgetHabits(context) : showHabits(context)),
  },
  {
    syntax: "forget",
    about: {
      en: "take your player off this computer",
      es: "quita tu jugador de este ordenador",
      ca: "treu el teu jugador d'aquest ordinador",
    },
    flags: [YES_FLAG],
    run: (context, { yes }) => forgetPlayer(context, yes),
  },
  {
    syntax: "delete",
    about: {
      en: "delete your player everywhere",
      es: "borra tu jugador en todas partes",
      ca: "esborra el teu jugador a tot arreu",
    },
    flags: [YES_FLAG],
    run: (context, { yes }) => deletePlayer(context, yes),
  },
];

export const playerCommand: Command = {
  syntax: "player",
  about: {
    en: "your name, and your player on other devices",
    es: "tu nombre, y tu jugador en otros dispositivos",
    ca: "el teu nom, i el teu jugador en altres dispositius",
  },
  subcommands: SUBCOMMANDS,
  run: (context) => showName(context, context.server),
};
