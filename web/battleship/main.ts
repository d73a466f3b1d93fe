import { texts } from "../../games/battleship/texts.ts";
import { runGame } from "../shell/match/runner.ts";
import { optionsAfter, quickOptions } from "./options/quick.ts";
import { parting } from "./play/leaving.ts";
import { BattleshipScene } from "./scene.ts";

runGame({
  game: "battleship",
  texts,
  quickOptions,
  optionsAfter,
  parting,
  mount: (context) => new BattleshipScene(context),
  loadHelp: () => import("./help.ts"),
  loadOptions: () => import("./options/form.ts"),
  loadReview: () => import("./coach/review.ts"),
});
