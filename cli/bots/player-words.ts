import type { Lang } from "../../words/language.ts";
import { localDecimal } from "../../words/numbers.ts";

const en = {
  onePlace: "Say where the bot plays, with one of --join LINK, --room CODE and --quick.",
  onlyInRoom: "Several bots, or a class's, are seated with --room CODE, and take no --name.",
  seated: (count: number, code: string) =>
    `Bots seated in room ${code}: ${count}. They play while this command runs.`,
  onProjector: "Open it on the projector, and press Start.",
  stillServing: "The room's page is served until you press Ctrl-C.",
  otherGame: "Bots play only Battleship.",
  noInvite: "That link is for watching. A seat needs the invite, which ends in #invite=…",
  waiting: (link: string) => `Waiting for an opponent. Watch at ${link}`,
  playing: (link: string) => `Playing. Watch at ${link}`,
  inRoom: (name: string, code: string) => `${name} is in room ${code}, and plays each round until it ends.`,
  nameTaken: (name: string) =>
    `Someone in the room is already called "${name}". Give the bot another --name.`,
  removed: "The bot is no longer in the room.",
  placed: (rank: number, members: number, points: number) =>
    `The room has ended. Place: ${rank} of ${members}. Points: ${points}.`,
  forfeits: (name: string) => `${name} forfeits the match:`,
  forfeited: (count: number) => `Matches forfeited: ${count}.`,
};

export const BOT_PLAYER_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    onePlace: "Indica dónde juega el bot, con uno de --join LINK, --room CODE y --quick.",
    onlyInRoom: "Varios bots, o los de una clase, se sientan con --room CODE, y no admiten --name.",
    seated: (count, code) =>
      `Bots sentados en la sala ${code}: ${count}. Juegan mientras este comando siga en marcha.`,
    onProjector: "Ábrelo en el proyector y pulsa Empezar.",
    stillServing: "La página de la sala se sirve hasta que pulses Ctrl-C.",
    otherGame: "Los bots solo juegan a Hundir la flota.",
    noInvite: "Ese enlace es para mirar. Para sentarse hace falta la invitación, que acaba en #invite=…",
    waiting: (link) => `Esperando a un rival. Míralo en ${link}`,
    playing: (link) => `Jugando. Míralo en ${link}`,
    inRoom: (name, code) => `${name} está en la sala ${code}, y juega cada ronda hasta el final.`,
    nameTaken: (name) => `Alguien de la sala ya se llama "${name}". Dale al bot otro --name.`,
    removed: "El bot ya no está en la sala.",
    placed: (rank, members, points) =>
      `La sala ha terminado. Puesto: ${rank} de ${members}. Puntos: ${localDecimal(points, "es")}.`,
    forfeits: (name) => `${name} pierde la partida por falta:`,
    forfeited: (count) => `Partidas perdidas por falta: ${count}.`,
  },
  ca: {
    onePlace: "Indica on juga el bot, amb un de --join LINK, --room CODE i --quick.",
    onlyInRoom: "Diversos bots, o els d'una classe, s'asseuen amb --room CODE, i no admeten --name.",
    seated: (count, code) =>
      `Bots asseguts a la sala ${code}: ${count}. Juguen mentre aquesta ordre estigui en marxa.`,
    onProjector: "Obre'l al projector i prem Comença.",
    stillServing: "La pàgina de la sala se serveix fins que premis Ctrl-C.",
    otherGame: "Els bots només juguen a Enfonsar la flota.",
    noInvite: "Aquest enllaç és per mirar. Per seure cal la invitació, que acaba en #invite=…",
    waiting: (link) => `Esperant un rival. Mira-ho a ${link}`,
    playing: (link) => `Jugant. Mira-ho a ${link}`,
    inRoom: (name, code) => `${name} és a la sala ${code}, i juga cada ronda fins al final.`,
    nameTaken: (name) => `Algú de la sala ja es diu "${name}". Dona al bot un altre --name.`,
    removed: "El bot ja no és a la sala.",
    placed: (rank, members, points) =>
      `La sala s'ha acabat. Lloc: ${rank} de ${members}. Punts: ${localDecimal(points, "ca")}.`,
    forfeits: (name) => `${name} perd la partida per falta:`,
    forfeited: (count) => `Partides perdudes per falta: ${count}.`,
  },
};
