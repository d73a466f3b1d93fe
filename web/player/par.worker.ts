// Works out, off the page's thread, how many shots `hard` takes under the rules of one win.
import { finish } from "../../engine/steps.ts";
import type { Win } from "../../games/battleship/model/player-schema.ts";
import { parShots } from "../../games/battleship/par.ts";

addEventListener("message", ({ data }: MessageEvent<Win>) => {
  postMessage(finish(parShots(data)));
  close();
});
