import type { Lang } from "../../words/language.ts";

const en = {
  noPlayer: "There is no player here yet. One is made at your first match.",
  playerElsewhere: (flags: string): string => `This folder has a player on another server. Add ${flags}.`,
  unknownToServer:
    'The server does not know this folder\'s player, who may have been deleted. "sobremesa player forget" starts afresh.',
  notALink: "That is not a player's link, which looks like https://server/player/#pass=…",
  useServer: (origin: string): string => `Add --server ${origin} to play there.`,
  sureToReplace: (here: string, other: string): string =>
    `Replace the player here (${here}) with that one (${other})? Only their recovery code brings the first back.`,
  sureToForget:
    'Forget your player on this computer? Only the code of "sobremesa player recovery-code" brings it back.',
  forgotten: "The player is forgotten here.",
  nothingNoticed: "The admiral has noticed nothing yet. It learns from the fleets that you place by hand.",
  noneOpen: "There is no unfinished match.",
  noMatches: "You have no matches yet.",
  waiting: "waiting",
  won: "won",
  lost: "lost",
  ended: "ended",
  olderMatches: "Add --all for the older ones.",
  notYours: (id: string): string => `None of your matches here has an id that starts with "${id}".`,
  ambiguous: (id: string): string => `Several of your matches start with "${id}". Give more of the id.`,
  stillOpen: (id: string): string => `Match ${id} has not ended. Resume it, and finish or resign it first.`,
  removed: (id: string): string => `Match ${id} is off your list.`,
};

export const PLAYER_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    noPlayer: "Aquí aún no hay ningún jugador. Se crea con tu primera partida.",
    playerElsewhere: (flags) => `Esta carpeta tiene un jugador en otro servidor. Añade ${flags}.`,
    unknownToServer:
      'El servidor no conoce al jugador de esta carpeta; puede que se haya borrado. Con "sobremesa player forget" empiezas de cero.',
    notALink: "Eso no es el enlace de un jugador, que tiene la forma https://servidor/player/#pass=…",
    useServer: (origin) => `Añade --server ${origin} para jugar allí.`,
    sureToReplace: (here, other) =>
      `¿Cambiar el jugador de aquí (${here}) por ese (${other})? El primero solo vuelve con su código de recuperación.`,
    sureToForget:
      '¿Olvidar tu jugador en este ordenador? Solo vuelve con el código de "sobremesa player recovery-code".',
    forgotten: "Jugador olvidado aquí.",
    nothingNoticed: "El almirante aún no ha notado nada. Aprende de las flotas que colocas a mano.",
    noneOpen: "No hay ninguna partida sin terminar.",
    noMatches: "Aún no tienes partidas.",
    waiting: "esperando",
    won: "ganada",
    lost: "perdida",
    ended: "terminada",
    olderMatches: "Añade --all para ver las anteriores.",
    notYours: (id) => `Ninguna de tus partidas de aquí tiene un id que empiece por "${id}".`,
    ambiguous: (id) => `Varias de tus partidas empiezan por "${id}". Escribe más del id.`,
    stillOpen: (id) => `La partida ${id} no ha terminado. Retómala, y acábala o ríndete antes.`,
    removed: (id) => `La partida ${id} ya no está en tu lista.`,
  },
  ca: {
    noPlayer: "Aquí encara no hi ha cap jugador. Es crea amb la teva primera partida.",
    playerElsewhere: (flags) => `Aquesta carpeta té un jugador en un altre servidor. Afegeix ${flags}.`,
    unknownToServer:
      "El servidor no coneix el jugador d'aquesta carpeta; potser s'ha esborrat. Amb \"sobremesa player forget\" comences de zero.",
    notALink: "Això no és l'enllaç d'un jugador, que té la forma https://servidor/player/#pass=…",
    useServer: (origin) => `Afegeix --server ${origin} per jugar-hi.`,
    sureToReplace: (here, other) =>
      `Vols canviar el jugador d'aquí (${here}) per aquest (${other})? El primer només torna amb el seu codi de recuperació.`,
    sureToForget:
      'Vols oblidar el teu jugador en aquest ordinador? Només torna amb el codi de "sobremesa player recovery-code".',
    forgotten: "Jugador oblidat aquí.",
    nothingNoticed: "L'almirall encara no ha notat res. Aprèn de les flotes que col·loques a mà.",
    noneOpen: "No hi ha cap partida sense acabar.",
    noMatches: "Encara no tens cap partida.",
    waiting: "esperant",
    won: "guanyada",
    lost: "perduda",
    ended: "acabada",
    olderMatches: "Afegeix --all per veure les anteriors.",
    notYours: (id) => `Cap de les teves partides d'aquí té un id que comenci per "${id}".`,
    ambiguous: (id) => `Diverses partides teves comencen per "${id}". Escriu més de l'id.`,
    stillOpen: (id) => `La partida ${id} no s'ha acabat. Reprèn-la, i acaba-la o rendeix-te abans.`,
    removed: (id) => `La partida ${id} ja no és a la teva llista.`,
  },
};
