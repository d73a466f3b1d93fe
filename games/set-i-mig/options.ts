export const DECKS = ["endless", "spanish"] as const;
export type Deck = (typeof DECKS)[number];

export const MAX_HANDS = 100;
export const MAX_SCRIPT_LENGTH = 1000;

export interface Options {
  deck: Deck;
  hands: number;
  script?: number[];
}

export const DEFAULT_OPTIONS: Options = { deck: "endless", hands: 1 };
