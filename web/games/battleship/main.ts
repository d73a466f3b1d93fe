import { texts } from "../../../games/battleship/texts.ts";
import type { Battleship } from "../../../games/battleship/types.ts";
import type { Arrangement } from "../../match/host.ts";
import { runGame } from "../../match/runner.ts";
import { optionsAfter, quickOptions } from "./options/quick.ts";
import { parting } from "./play/leaving.ts";
import { BattleshipScene } from "./scene.ts";

function loadArrangement(start: string | null): Promise<Arrangement<Battleship>> | undefined {
  if (start === "quick") return import("./company/quick.ts");
  return start === "together" ? import("./company/together.ts") : undefined;
}

runGame(
  {
    game: "battleship",
    texts,
    quickOptions,
    optionsAfter,
    parting,
    mount: (context) => new BattleshipScene(context),
    loadHelp: () => import("./help.ts"),
    loadOptions: () => import("./options/form.ts"),
    loadReview: () => import("./coach/review.ts"),
  },
  loadArrangement,
);
