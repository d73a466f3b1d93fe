import type { GameTexts, Voice } from "../../engine/game.ts";
import { PLAYER, PLAYER_NAME } from "../../engine/solo.ts";
import type { Lang, Phrase } from "../../words/language.ts";
import { plural } from "../../words/plural.ts";
import { describeCard, formatTotal, getCardText, LIMIT } from "./cards.ts";
import type { Options } from "./options.ts";
import type { Event, SetIMig } from "./types.ts";

/** What a terminal asks whenever the player is on turn. The answer is 1 to draw or 0 to stand. */
export const PROMPT: Phrase = {
  en: "Do you want to keep playing?",
  es: "¿Quieres seguir jugando?",
  ca: "Vols seguir jugant?",
};

export const HANDS_WON: Phrase = { en: "Hands won", es: "Manos ganadas", ca: "Mans guanyades" };

const BANK_NAME: Phrase = { en: "Bank", es: "Banca", ca: "Banca" };

const en = {
  toPlayer: { card: "You drew the card", stood: "Your total is", bust: "You went over.", won: "You won!!!" },
  aboutPlayer: {
    card: "The player drew the card",
    stood: "The player stands on",
    bust: "The player went over.",
    won: "The player wins",
  },
  total: "Current total",
  bankCard: "The computer drew",
  bankTotal: "The computer's total is",
  bankBust: "The computer went over",
  bankWins: "The bank wins",
  score: "Score",
  handOf: (hand: number, hands: number): string => `Hand ${hand} of ${hands}`,
  hands: (hands: number): string => plural("en", hands, "# hand", "# hands"),
  endless: "endless deck",
  spanish: "Spanish deck",
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    toPlayer: {
      card: "Te ha salido la carta",
      stood: "Tu resultado es",
      bust: "Te has pasado.",
      won: "¡¡¡Has ganado!!!",
    },
    aboutPlayer: {
      card: "Al jugador le ha salido la carta",
      stood: "El jugador se planta con",
      bust: "El jugador se ha pasado.",
      won: "Gana el jugador",
    },
    total: "Resultado actual",
    bankCard: "El ordenador ha sacado",
    bankTotal: "El resultado del ordenador es",
    bankBust: "El ordenador se ha pasado",
    bankWins: "Gana la banca",
    score: "Marcador",
    handOf: (hand, hands) => `Mano ${hand} de ${hands}`,
    hands: (hands) => plural("es", hands, "# mano", "# manos"),
    endless: "baraja infinita",
    spanish: "baraja española",
  },
  ca: {
    toPlayer: {
      card: "T'ha sortit la carta",
      stood: "El teu resultat és",
      bust: "T'has passat.",
      won: "Has guanyat!!!",
    },
    aboutPlayer: {
      card: "Al jugador li ha sortit la carta",
      stood: "El jugador es planta amb",
      bust: "El jugador s'ha passat.",
      won: "Guanya el jugador",
    },
    total: "Resultat actual",
    bankCard: "L'ordinador ha tret un",
    bankTotal: "El resultat de l'ordinador és",
    bankBust: "L'ordinador s'ha passat",
    bankWins: "Guanya la banca",
    score: "Marcador",
    handOf: (hand, hands) => `Mà ${hand} de ${hands}`,
    hands: (hands) => plural("ca", hands, "# mà", "# mans"),
    endless: "baralla infinita",
    spanish: "baralla espanyola",
  },
};

function describeEvent(event: Event, { lang, viewer, options }: Voice<SetIMig>): string[] {
  const words = WORDS[lang];
  const player = viewer === PLAYER ? words.toPlayer : words.aboutPlayer;
  switch (event.type) {
    case "hand":
      return [words.handOf(event.hand, options.hands)];
    case "card": {
      const card = options.deck === "spanish" ? describeCard(event, lang) : getCardText(event.card, lang);
      if (event.seat !== PLAYER) return [`${words.bankCard}: ${card}`];
      const total = event.total > LIMIT ? [] : [`${words.total}: ${formatTotal(event.total)}`];
      return [`${player.card}: ${card}`, ...total];
    }
    case "stood":
      return [`${player.stood}: ${formatTotal(event.total)}`];
    case "settled": {
      const verdict = {
        bust: [player.bust],
        bank_bust: [words.bankBust, player.won],
        bank_reached: [`${words.bankTotal}: ${formatTotal(event.totals[1])}`, words.bankWins],
      }[event.reason];
      if (options.hands === 1) return verdict;
      const [won, lost] = event.score;
      return [...verdict, `${words.score}: ${PLAYER_NAME[lang]} ${won} - ${lost} ${BANK_NAME[lang]}`];
    }
  }
}

export const texts: GameTexts<SetIMig> = {
  title: { en: "Seven and a half", es: "Siete y media", ca: "Set i mig" },
  reasons: {
    bust: { en: "the player went over", es: "el jugador se ha pasado", ca: "el jugador s'ha passat" },
    bank_bust: { en: "the bank went over", es: "la banca se ha pasado", ca: "la banca s'ha passat" },
    bank_reached: {
      en: "the bank reached the player's total",
      es: "la banca ha alcanzado al jugador",
      ca: "la banca ha atrapat el jugador",
    },
    most_hands: { en: "most hands won", es: "más manos ganadas", ca: "més mans guanyades" },
    tied: { en: "level on hands", es: "empate a manos", ca: "empat a mans" },
    finished: {
      en: "table left early",
      es: "mesa dejada antes del final",
      ca: "taula deixada abans del final",
    },
  },
  seatName: (seat) => (seat === PLAYER ? PLAYER_NAME : BANK_NAME),
  summary: ({ deck, hands }: Options, lang) => `${WORDS[lang][deck]}, ${WORDS[lang].hands(hands)}`,
  event: describeEvent,
};
