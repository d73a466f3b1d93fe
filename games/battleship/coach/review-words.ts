import type { Lang } from "../../../words/language.ts";

const en = {
  shots: "Shots",
  hits: "Hits",
  expected: "Hits to expect",
  luck: "Luck, in hits",
  aim: "Aim",
  wasted: "Wasted shots",
  explanation:
    "Luck is the hits above what those shots should get on average. Aim is how near each shot came to the likeliest cell. A wasted shot could not have hit.",
  rough: "Some positions were too complex to work out well, so hits to expect, luck and aim are rough.",
  shot: (number: number, cell: string, result: string, chance: string): string =>
    `Shot ${number}: ${cell}, ${result}. Its chance was ${chance}.`,
  better: (cell: string, chance: string): string => `${cell} had ${chance}.`,
  unbeaten: "No cell was likelier.",
  hopeless: "It could not have hit.",
  salvo: (number: number, cells: string, hits: number, expected: string): string =>
    `Salvo ${number}: ${cells}. Hits: ${hits}, with ${expected} to expect.`,
  betterSalvo: (cells: string, expected: string): string => `${cells} offered ${expected}.`,
  unbeatenSalvo: "No salvo offered more.",
  roughShot: "These chances are rough.",
};

export const REVIEW_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    shots: "Disparos",
    hits: "Aciertos",
    expected: "Aciertos esperables",
    luck: "Suerte, en aciertos",
    aim: "Puntería",
    wasted: "Disparos perdidos",
    explanation:
      "La suerte son los aciertos por encima de la media para esos disparos. La puntería mide cuánto se acercó cada uno a la casilla más probable. Un disparo perdido no podía acertar.",
    rough:
      "Algunas posiciones eran demasiado complejas para afinar, así que los aciertos esperables, la suerte y la puntería son orientativos.",
    shot: (number, cell, result, chance) => `Disparo ${number}: ${cell}, ${result}. Tenía un ${chance}.`,
    better: (cell, chance) => `${cell} tenía un ${chance}.`,
    unbeaten: "Ninguna casilla era más probable.",
    hopeless: "No podía acertar.",
    salvo: (number, cells, hits, expected) =>
      `Salva ${number}: ${cells}. Aciertos: ${hits}, con ${expected} esperables.`,
    betterSalvo: (cells, expected) => `La salva ${cells} ofrecía ${expected}.`,
    unbeatenSalvo: "Ninguna salva ofrecía más.",
    roughShot: "Estas probabilidades son orientativas.",
  },
  ca: {
    shots: "Trets",
    hits: "Encerts",
    expected: "Encerts esperables",
    luck: "Sort, en encerts",
    aim: "Punteria",
    wasted: "Trets perduts",
    explanation:
      "La sort són els encerts per sobre de la mitjana per a aquells trets. La punteria mesura quant es va acostar cadascun a la casella més probable. Un tret perdut no podia encertar.",
    rough:
      "Algunes posicions eren massa complexes per afinar, així que els encerts esperables, la sort i la punteria són orientatius.",
    shot: (number, cell, result, chance) => `Tret ${number}: ${cell}, ${result}. Tenia un ${chance}.`,
    better: (cell, chance) => `${cell} tenia un ${chance}.`,
    unbeaten: "Cap casella era més probable.",
    hopeless: "No podia encertar.",
    salvo: (number, cells, hits, expected) =>
      `Salva ${number}: ${cells}. Encerts: ${hits}, amb ${expected} d'esperables.`,
    betterSalvo: (cells, expected) => `La salva ${cells} n'oferia ${expected}.`,
    unbeatenSalvo: "Cap salva no n'oferia més.",
    roughShot: "Aquestes probabilitats són orientatives.",
  },
};
