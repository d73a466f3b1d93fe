import { ADMIRAL_FORGOT, describeHabit, describeMemory } from "../../games/battleship/habit-words.ts";
import { texts } from "../../games/battleship/texts.ts";
import type { Habits } from "../../worker/api/contract.ts";
import { playerApi } from "../api/player-account.ts";
import { button, fill, h, set } from "../ui/dom.ts";
import { toast } from "../ui/feedback.ts";
import { lang, translated } from "../ui/language.ts";
import { panel } from "../ui/panels.ts";

const words = translated({
  en: {
    title: "What the admiral has noticed",
    stranger: "Nothing yet. The admiral is Battleship's top level, and it remembers your matches against it.",
    nothing: "No habit so far. It learns where you hide only from fleets that you lay out yourself.",
    forget: "Make it forget",
  },
  es: {
    title: "Lo que ha notado el almirante",
    stranger:
      "Aún nada. El almirante es el nivel más alto de Hundir la flota, y recuerda tus partidas contra él.",
    nothing: "Ninguna costumbre por ahora. Solo aprende dónde te escondes de las flotas que colocas tú.",
    forget: "Hacer que olvide",
  },
  ca: {
    title: "El que ha notat l'almirall",
    stranger:
      "Encara res. L'almirall és el nivell més alt d'Enfonsar la flota, i recorda les teves partides contra ell.",
    nothing: "Cap costum, de moment. Només aprèn on t'amagues de les flotes que col·loques tu.",
    forget: "Fes que oblidi",
  },
});

export function admiralPanel(token: string, { games: { battleship } }: Habits): HTMLElement {
  const forget = async (): Promise<void> => {
    const answer = await playerApi.forgetHabits(token);
    if (!answer.ok) return toast(answer.problem.detail);
    const forgotten = h("p", { tabindex: -1 }, ADMIRAL_FORGOT[lang]);
    fill(memory, forgotten);
    forgotten.focus();
  };
  const kinds = battleship.map(({ options, noticed: { matches, habits } }) =>
    h(
      "div",
      { class: "prose habits" },
      h("small", {}, describeMemory(texts.summary(options, lang), matches, lang)),
      habits.length > 0
        ? h("ul", {}, ...habits.map((habit) => h("li", {}, describeHabit(habit, lang))))
        : h("p", {}, words.nothing),
    ),
  );
  const memory = h(
    "div",
    { class: "stack" },
    ...kinds,
    kinds.length > 0 ? h("div", { class: "row" }, button(words.forget, forget)) : h("p", {}, words.stranger),
  );
  return set(panel(words.title, memory), { id: "admiral" });
}
