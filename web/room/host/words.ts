import { translated } from "../../ui/language.ts";

export const words = translated({
  en: {
    controls: "The host's controls",
    start: "Start",
    closeRound: {
      action: "Close the round",
      title: "Close this round?",
      detail: "Each unfinished match goes to whoever has more hits. Equal hits are half a point each.",
    },
    end: {
      action: "End the tournament",
      title: "End the tournament now?",
      detail: "Each unfinished match goes to whoever has more hits, and no more are played.",
    },
    erase: {
      action: "Erase the room",
      title: "Erase this room?",
      detail: "Its standings and names go for good. Download first whatever you want to keep.",
    },
    remove: (name: string) => ({
      action: "Remove",
      title: `Remove ${name}?`,
      detail: "Their name goes from the room and its matches, and they cannot come back.",
    }),
    link: {
      action: "Show the link",
      title: "Is the projector off?",
      detail: "The host's link opens these controls on another device, for anyone who sees it.",
    },
    hostLink: "Host's link",
    hostQr: "QR code of the host's link",
    csv: "Standings (CSV)",
    log: "Log",
    play: "Play too",
    hint: "Press a name to remove it.",
  },
  es: {
    controls: "Controles de quien organiza",
    start: "Empezar",
    closeRound: {
      action: "Cerrar la ronda",
      title: "¿Cerrar esta ronda?",
      detail:
        "Cada partida sin terminar es para quien lleve más aciertos. Si empatan, medio punto por cabeza.",
    },
    end: {
      action: "Terminar el torneo",
      title: "¿Terminar ya el torneo?",
      detail: "Cada partida sin terminar es para quien lleve más aciertos, y no se juegan más.",
    },
    erase: {
      action: "Borrar la sala",
      title: "¿Borrar esta sala?",
      detail:
        "La clasificación y los nombres se pierden para siempre. Descarga antes lo que quieras guardar.",
    },
    remove: (name) => ({
      action: "Sacar",
      title: `¿Sacar a ${name}?`,
      detail: "Su nombre desaparece de la sala y de sus partidas, y no podrá volver.",
    }),
    link: {
      action: "Mostrar el enlace",
      title: "¿Está apagado el proyector?",
      detail: "Este enlace abre estos controles en otro aparato, a cualquiera que lo vea.",
    },
    hostLink: "Enlace de control",
    hostQr: "Código QR del enlace de control",
    csv: "Clasificación (CSV)",
    log: "Registro",
    play: "Jugar también",
    hint: "Pulsa un nombre para sacarlo.",
  },
  ca: {
    controls: "Controls de qui organitza",
    start: "Comença",
    closeRound: {
      action: "Tanca la ronda",
      title: "Vols tancar aquesta ronda?",
      detail: "Cada partida sense acabar és per a qui porti més encerts. Si empaten, mig punt per cap.",
    },
    end: {
      action: "Acaba el torneig",
      title: "Vols acabar ja el torneig?",
      detail: "Cada partida sense acabar és per a qui porti més encerts, i no se'n juguen més.",
    },
    erase: {
      action: "Esborra la sala",
      title: "Vols esborrar aquesta sala?",
      detail: "La classificació i els noms es perden per sempre. Baixa abans el que vulguis guardar.",
    },
    remove: (name) => ({
      action: "Treu",
      title: `Vols treure ${name}?`,
      detail: "El seu nom desapareix de la sala i de les partides, i no hi podrà tornar.",
    }),
    link: {
      action: "Mostra l'enllaç",
      title: "El projector està apagat?",
      detail: "Aquest enllaç obre aquests controls en un altre aparell, a qualsevol que el vegi.",
    },
    hostLink: "Enllaç de control",
    hostQr: "Codi QR de l'enllaç de control",
    csv: "Classificació (CSV)",
    log: "Registre",
    play: "Juga-hi també",
    hint: "Prem un nom per treure'l.",
  },
});
