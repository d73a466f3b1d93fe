import { translated } from "../../../ui/language.ts";

export const words = translated({
  en: {
    title: "Review",
    whose: "Whose shots",
    chart: "The chance of each shot beside the best on offer",
    key: { hit: "hit", miss: "miss", wasted: "wasted", best: "best on offer" },
    previous: "Previous shot",
    next: "Next shot",
    before:
      "Step through the shots, or pick one on the chart. The board shows the chances before each, in %.",
    previousSalvo: "Previous salvo",
    nextSalvo: "Next salvo",
  },
  es: {
    title: "Análisis",
    whose: "Disparos de",
    chart: "La probabilidad de cada disparo junto a la mejor posible",
    key: { hit: "acierto", miss: "agua", wasted: "perdido", best: "la mejor posible" },
    previous: "Disparo anterior",
    next: "Disparo siguiente",
    before:
      "Recorre los disparos o elige uno en el gráfico. El tablero muestra las probabilidades previas, en %.",
    previousSalvo: "Salva anterior",
    nextSalvo: "Salva siguiente",
  },
  ca: {
    title: "Anàlisi",
    whose: "Trets de",
    chart: "La probabilitat de cada tret al costat de la millor possible",
    key: { hit: "encert", miss: "aigua", wasted: "perdut", best: "la millor possible" },
    previous: "Tret anterior",
    next: "Tret següent",
    before: "Recorre els trets o tria'n un al gràfic. El tauler mostra les probabilitats prèvies, en %.",
    previousSalvo: "Salva anterior",
    nextSalvo: "Salva següent",
  },
});
