import { texts } from "../../../games/set-i-mig/texts.ts";
import type { SetIMig } from "../../../games/set-i-mig/types.ts";
import { runGame } from "../../match/runner.ts";
import { CardTable } from "./scene.ts";

const HANDS_IN_A_RUN = 10;

runGame<SetIMig, CardTable>({
  game: "set-i-mig",
  texts,
  startOptions: (start) => ({ deck: start === "spanish" ? "spanish" : "endless", hands: HANDS_IN_A_RUN }),
  mount: (context) => new CardTable(context),
  loadHelp: () => import("./help.ts"),
  loadOptions: () => import("./options.ts"),
  loadReview: () => import("./review.ts"),
});
