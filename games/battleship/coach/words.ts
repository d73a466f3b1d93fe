import type { Lang } from "../../../words/language.ts";

type Label = "shots" | "hits" | "expected" | "luck" | "aim" | "wasted" | "explanation" | "rough";

/** The table of figures that ends a review, in a page and in the terminal. */
export const SCORECARD: Record<Lang, Record<Label, string>> = {
  en: {
    shots: "Shots",
    hits: "Hits",
    expected: "Hits to expect",
    luck: "Luck, in hits",
    aim: "Aim",
    wasted: "Wasted shots",
    explanation:
      "Luck is the hits above what those shots should get on average. Aim is how near each shot came to the likeliest cell. A wasted shot could not have hit.",
    rough: "Some positions were too complex to work out well, so hits to expect, luck and aim are rough.",
  },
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
  },
};
