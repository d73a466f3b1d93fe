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
    shot: (number: number, cell: string, result: string, chance: string): string =>
      `Shot ${number}: ${cell}, ${result}. Its chance was ${chance}.`,
    previousSalvo: "Previous salvo",
    nextSalvo: "Next salvo",
    salvo: (number: number, cells: string, hits: number, expected: string): string =>
      `Salvo ${number}: ${cells}. Hits: ${hits}, with ${expected} to expect.`,
    betterSalvo: (expected: string): string => `The ringed cells offered ${expected}.`,
    unbeatenSalvo: "No salvo offered more.",
    better: (cell: string, chance: string): string => `${cell} had ${chance}.`,
    unbeaten: "No cell was likelier.",
    hopeless: "It could not have hit.",
    roughShot: "These chances are rough.",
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
    shot: (number, cell, result, chance) => `Disparo ${number}: ${cell}, ${result}. Tenía un ${chance}.`,
    previousSalvo: "Salva anterior",
    nextSalvo: "Salva siguiente",
    salvo: (number, cells, hits, expected) =>
      `Salva ${number}: ${cells}. Aciertos: ${hits}, con ${expected} esperables.`,
    betterSalvo: (expected) => `Las casillas con círculo ofrecían ${expected}.`,
    unbeatenSalvo: "Ninguna salva ofrecía más.",
    better: (cell, chance) => `${cell} tenía un ${chance}.`,
    unbeaten: "Ninguna casilla era más probable.",
    hopeless: "No podía acertar.",
    roughShot: "Estas probabilidades son orientativas.",
  },
  ca: {
    title: "Anàlisi",
    whose: "Trets de",
    chart: "La probabilitat de cada tret al costat de la millor possible",
    key: { hit: "encert", miss: "aigua", wasted: "perdut", best: "la millor possible" },
    previous: "Tret anterior",
    next: "Tret següent",
    before: "Recorre els trets o tria'n un al gràfic. El tauler mostra les probabilitats prèvies, en %.",
    shot: (number, cell, result, chance) => `Tret ${number}: ${cell}, ${result}. Tenia un ${chance}.`,
    previousSalvo: "Salva anterior",
    nextSalvo: "Salva següent",
    salvo: (number, cells, hits, expected) =>
      `Salva ${number}: ${cells}. Encerts: ${hits}, amb ${expected} d'esperables.`,
    betterSalvo: (expected) => `Les caselles encerclades n'oferien ${expected}.`,
    unbeatenSalvo: "Cap salva no n'oferia més.",
    better: (cell, chance) => `${cell} tenia un ${chance}.`,
    unbeaten: "Cap casella era més probable.",
    hopeless: "No podia encertar.",
    roughShot: "Aquestes probabilitats són orientatives.",
  },
});
