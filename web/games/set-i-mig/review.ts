import { review as reviewOf } from "../../../games/set-i-mig/review.ts";
import type { SetIMig } from "../../../games/set-i-mig/types.ts";
import type { Replay, Review, Scene } from "../../match/game-page.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { figures } from "../../ui/figures.ts";
import { translated } from "../../ui/language.ts";
import { decimal, percent } from "../../ui/numbers.ts";
import { withHalves } from "./card.ts";

const words = translated({
  en: {
    wins: "Hands won",
    perfect: "Perfect play averages",
    luck: "Luck, in hands",
    mistakes: "Slips",
    draw: "drew",
    stand: "stood",
    next: (total: string, played: string) => `With ${total}, the player ${played}.`,
    right: (chance: string) => `That was best: it wins ${chance} of the time.`,
    wrong: (chance: string, best: string) => `That wins ${chance} of the time; the other choice, ${best}.`,
    slip: (hand: number, total: string) => `Hand ${hand}, with ${total}`,
  },
  es: {
    wins: "Manos ganadas",
    perfect: "Media del juego perfecto",
    luck: "Suerte, en manos",
    mistakes: "Errores",
    draw: "pidió carta",
    stand: "se plantó",
    next: (total, played) => `Con ${total}, el jugador ${played}.`,
    right: (chance) => `Era lo mejor: gana el ${chance} de las veces.`,
    wrong: (chance, best) => `Así gana el ${chance} de las veces; con la otra opción, el ${best}.`,
    slip: (hand, total) => `Mano ${hand}, con ${total}`,
  },
  ca: {
    wins: "Mans guanyades",
    perfect: "Mitjana del joc perfecte",
    luck: "Sort, en mans",
    mistakes: "Errors",
    draw: "va demanar carta",
    stand: "es va plantar",
    next: (total, played) => `Amb ${total}, el jugador ${played}.`,
    right: (chance) => `Era el millor: guanya el ${chance} de les vegades.`,
    wrong: (chance, best) => `Així guanya el ${chance} de les vegades; amb l'altra opció, el ${best}.`,
    slip: (hand, total) => `Mà ${hand}, amb ${total}`,
  },
});

/** Judges the decision that comes next in the replay, and leads to each slip. */
export async function review({ record, goTo }: Replay<SetIMig, Scene<SetIMig>>): Promise<Review<SetIMig>> {
  const { decisions, hands, wins, perfectWins, luck, mistakes } = reviewOf(record.options, record.events);
  const comment = h("p", { class: "comment" });
  const slips = decisions
    .filter(({ cost }) => cost > 0)
    .map(({ seq, hand, total }) => button(words.slip(hand, withHalves(total)), () => goTo(seq - 1), "quiet"));
  return {
    element: h(
      "div",
      { class: "stack" },
      comment,
      figures([
        [words.wins, `${wins} / ${hands}`],
        [words.perfect, decimal(perfectWins)],
        [words.luck, `${luck > 0 ? "+" : ""}${decimal(luck)}`],
        [words.mistakes, `${mistakes}`],
      ]),
      mistakes > 0 && h("div", { class: "row", role: "group", "aria-label": words.mistakes }, ...slips),
    ),
    show({ history }) {
      const decision = decisions.find(({ seq }) => seq === history.length + 1);
      comment.hidden = !decision;
      if (!decision) return;
      const { total, played, best, cost } = decision;
      const chance = percent(decision[played]);
      const verdict = cost > 0 ? words.wrong(chance, percent(decision[best])) : words.right(chance);
      fill(comment, h("b", {}, words.next(withHalves(total), words[played])), ` ${verdict}`);
    },
  };
}
