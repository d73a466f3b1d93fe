import { translated } from "../language.ts";

export const words = translated({
  en: {
    newMatch: "New match",
    options: "Options",
    help: "How to play",
    actions: "Actions",
    watching: "You are watching",
    reconnecting: "No connection. Your match is safe; reconnecting…",
    watch: "Just watch",
    choose: "Choose the options to start a match.",
  },
  es: {
    newMatch: "Nueva partida",
    options: "Opciones",
    help: "Cómo se juega",
    actions: "Jugadas",
    watching: "Estás mirando",
    reconnecting: "Sin conexión. Tu partida está a salvo; reconectando…",
    watch: "Solo mirar",
    choose: "Elige las opciones para empezar una partida.",
  },
  ca: {
    newMatch: "Nova partida",
    options: "Opcions",
    help: "Com s'hi juga",
    actions: "Jugades",
    watching: "Estàs mirant",
    reconnecting: "Sense connexió. La partida no es perd; reconnectant…",
    watch: "Només mirar",
    choose: "Tria les opcions per començar una partida.",
  },
});
