import type { Battleship } from "../../../games/battleship/model/types.ts";
import { texts } from "../../../games/battleship/texts.ts";
import { runGame } from "../../match/runner.ts";
import type { PlayMode } from "../../match/runner-types.ts";
import { optionsAfter, startOptions } from "./options/starts.ts";
import { parting } from "./play/leaving.ts";
import { BattleshipScene } from "./scene.ts";

function loadMode(start: string | null): Promise<PlayMode<Battleship>> | undefined {
  if (start === "quick") return import("./modes/quick-match.ts");
  return start === "together" ? import("./modes/shared-device.ts") : undefined;
}

runGame(
  {
    game: "battleship",
    texts,
    startOptions,
    optionsAfter,
    // Opening the options is enough to pause a match.
    isPlay: ({ type }) => type !== "paused",
    parting,
    mount: (context) => new BattleshipScene(context),
    loadHelp: () => import("./help.ts"),
    loadOptions: () => import("./options/form.ts"),
    loadReview: () => import("./review/review.ts"),
  },
  loadMode,
);
