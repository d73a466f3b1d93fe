// The least that a game's page can be. It knows nothing of invitations.

import { runGame } from "../../../web/match/runner.ts";
import { button, fill, h } from "../../../web/ui/dom.ts";
import { texts } from "./texts.ts";

runGame({
  game: "nim",
  texts,
  startOptions: () => ({ sticks: 2 }),
  mount({ move }) {
    const heap = h("p", { class: "heap" });
    const take = button("Take one", () => move({ type: "take", count: 1 }));
    return { element: h("div", {}, heap, take), show: ({ match }) => void fill(heap, match.view.sticks) };
  },
  loadHelp: async () => ({ help: () => [] }),
  loadOptions: async () => ({ optionsForm: (current) => ({ element: h("div"), read: () => current }) }),
});
