import { plural } from "../../../words/plural.ts";
import { translated } from "../../ui/language.ts";

export const words = translated({
  en: {
    controls: "The host's controls",
    start: "Start",
    startWith: (rounds: number) => ({
      action: plural("en", rounds, "Start with # round", "Start with # rounds"),
      title: "Play fewer rounds?",
    }),
    pause: "Pause",
    resume: "Resume",
    removed: "Undo a removal",
    closeRound: {
      action: "Close the round",
      title: "Close this round?",
      detail:
        "Each unfinished match goes to whoever has more hits. Equal hits are half a point each, if either has fired.",
    },
    link: {
      action: "Show the link",
      title: "Is the projector off?",
      detail: "The host's link opens these controls on another device, for anyone who sees it.",
    },
    hostLink: "Host's link",
    csv: "Standings (CSV)",
    log: "Log",
    play: "Play too",
    hint: "Press a name to manage it.",
  },
  es: {
    controls: "Controles de quien organiza",
    start: "Empezar",
    startWith: (rounds) => ({
      action: plural("es", rounds, "Empezar con # ronda", "Empezar con # rondas"),
      title: "¿Jugar menos rondas?",
    }),
    pause: "Pausar",
    resume: "Reanudar",
    removed: "Readmitir",
    closeRound: {
      action: "Cerrar la ronda",
      title: "¿Cerrar esta ronda?",
      detail:
        "Cada partida sin terminar es para quien lleve más aciertos. Si empatan, medio punto por cabeza, salvo que nadie haya disparado.",
    },
    link: {
      action: "Mostrar el enlace",
      title: "¿Está apagado el proyector?",
      detail: "Este enlace abre estos controles en otro aparato, a cualquiera que lo vea.",
    },
    hostLink: "Enlace de control",
    csv: "Clasificación (CSV)",
    log: "Registro",
    play: "Jugar también",
    hint: "Pulsa un nombre para gestionarlo.",
  },
  ca: {
    controls: "Controls de qui organitza",
    start: "Comença",
    startWith: (rounds) => ({
      action: plural("ca", rounds, "Comença amb # ronda", "Comença amb # rondes"),
      title: "Vols jugar menys rondes?",
    }),
    pause: "Pausa",
    resume: "Reprèn",
    removed: "Readmet",
    closeRound: {
      action: "Tanca la ronda",
      title: "Vols tancar aquesta ronda?",
      detail:
        "Cada partida sense acabar és per a qui porti més encerts. Si empaten, mig punt per cap, si algú ha disparat.",
    },
    link: {
      action: "Mostra l'enllaç",
      title: "El projector està apagat?",
      detail: "Aquest enllaç obre aquests controls en un altre aparell, a qualsevol que el vegi.",
    },
    hostLink: "Enllaç de control",
    csv: "Classificació (CSV)",
    log: "Registre",
    play: "Juga-hi també",
    hint: "Prem un nom per gestionar-lo.",
  },
});
