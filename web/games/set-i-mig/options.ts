import { CARDS } from "../../../games/set-i-mig/cards.ts";
import { DECKS, DEFAULT_OPTIONS, MAX_HANDS, type Options } from "../../../games/set-i-mig/options.ts";
import type { SetIMig } from "../../../games/set-i-mig/types.ts";
import type { OptionsForm } from "../../match/game-page.ts";
import { h } from "../../ui/dom.ts";
import { choiceField, parseWhole, refuseField, textField } from "../../ui/fields.ts";
import { translated } from "../../ui/language.ts";

const words = translated({
  en: {
    deck: "Deck",
    endless: "Endless",
    spanish: "Spanish, 40 cards",
    deckNote:
      "In the endless deck every card is as likely each time. In the real one, no card comes twice in a hand.",
    hands: "Hands",
    badHands: `The hands are a whole number from 1 to ${MAX_HANDS}.`,
    script: "Scripted cards (optional)",
    scriptNote:
      "The first cards to be dealt, from 1 to 10; 8, 9 and 10 are the figures. Makes it a practice match.",
    badCard: (typed: string) => `“${typed}” is not a card. A card is a whole number from 1 to 10.`,
  },
  es: {
    deck: "Baraja",
    endless: "Infinita",
    spanish: "Española, 40 cartas",
    deckNote:
      "En la infinita todas las cartas son siempre igual de probables. En la real, ninguna se repite en una mano.",
    hands: "Manos",
    badHands: `Las manos son un número entero de 1 a ${MAX_HANDS}.`,
    script: "Guion de cartas (opcional)",
    scriptNote:
      "Las primeras cartas que saldrán, del 1 al 10; 8, 9 y 10 son las figuras. La partida será de práctica.",
    badCard: (typed) => `«${typed}» no es una carta. Una carta es un número entero del 1 al 10.`,
  },
  ca: {
    deck: "Baralla",
    endless: "Infinita",
    spanish: "Espanyola, 40 cartes",
    deckNote:
      "A la infinita totes les cartes són sempre igual de probables. A la real, cap no es repeteix en una mà.",
    hands: "Mans",
    badHands: `Les mans són un nombre enter d'1 a ${MAX_HANDS}.`,
    script: "Guió de cartes (opcional)",
    scriptNote:
      "Les primeres cartes que sortiran, de l'1 al 10; 8, 9 i 10 són les figures. La partida serà de pràctica.",
    badCard: (typed) => `«${typed}» no és una carta. Una carta és un nombre enter de l'1 al 10.`,
  },
});

export function optionsForm(current: Partial<Options>): OptionsForm<SetIMig> {
  const options = { ...DEFAULT_OPTIONS, ...current };
  const deck = choiceField(
    words.deck,
    DECKS.map((name) => [name, words[name]]),
    options.deck,
    words.deckNote,
  );
  const hands = textField(words.hands, { inputmode: "numeric", value: options.hands }, `1 – ${MAX_HANDS}`);
  const script = textField(
    words.script,
    { "data-field": "script", value: options.script?.join(", "), placeholder: "10, 6, 1" },
    words.scriptNote,
  );
  return {
    element: h("div", { class: "stack" }, deck.element, hands.element, script.element),
    read() {
      const count = parseWhole(hands.value());
      if (!count || count > MAX_HANDS) return refuseField(hands, words.badHands);
      const cards: number[] = [];
      for (const typed of script.value().match(/[^\s,;]+/g) ?? []) {
        const card = CARDS.find((known) => known === parseWhole(typed));
        if (!card) return refuseField(script, words.badCard(typed));
        cards.push(card);
      }
      return { deck: deck.value(), hands: count, script: cards.length > 0 ? cards : undefined };
    },
  };
}
