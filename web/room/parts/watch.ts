import type { MatchEvent } from "../../../engine/game.ts";
import { describeEvent, describeResult, nameSeat } from "../../../engine/narrator.ts";
import { bySeat, SEATS } from "../../../engine/seat.ts";
import type { Battleship } from "../../../games/battleship/model/types.ts";
import { texts } from "../../../games/battleship/texts.ts";
import { labelPlayer } from "../../../words/players.ts";
import type { Update } from "../../../worker/api/contract.ts";
import { BoardGrid } from "../../games/battleship/board/board.ts";
import { words } from "../../games/battleship/play/words.ts";
import { openDialog } from "../../ui/dialog.ts";
import { fill, h, set } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";
import { type NamedMatch, spectate, versus } from "./spectate.ts";

/** Opens a match over the room's page, which goes on following the room. */
export function openWatch(named: NamedMatch): void {
  if (document.querySelector("dialog")) return;
  const state = h("strong");
  const latest = h("span", { "aria-live": "polite" });
  const sides = h("div", { class: "sides" });
  const dialog = openDialog(versus(named.players), h("p", { class: "commentary" }, state, latest), sides);
  dialog.classList.add("watch");
  let boards: Record<0 | 1, BoardGrid> | undefined;
  let shownPlayers: string | undefined;
  let event: MatchEvent<Battleship> | undefined;

  const show = ({ match, events }: Update<Battleship>): void => {
    const { options, players, result, turn, view } = match;
    const voice = { lang, viewer: null, options, players };
    // A name can be removed at any time, also after the end.
    if (shownPlayers !== JSON.stringify(players)) {
      shownPlayers = JSON.stringify(players);
      boards = undefined;
      fill(sides);
      fill(
        set(dialog, { "aria-label": versus(players) }).querySelector("h2") as HTMLElement,
        versus(players),
      );
    }
    boards ??= bySeat((seat) => {
      const name = labelPlayer(players[seat], lang);
      const board = new BoardGrid(options.size, name);
      sides.append(h("div", {}, h("h3", {}, name), h("div", { class: "frame" }, board.element)));
      return board;
    });
    for (const seat of SEATS) boards[seat].draw(view.boards[seat]);
    const playing = turn === null ? words.placing : words.turnOf(nameSeat(texts, turn, voice));
    fill(state, result ? describeResult(texts, result, voice) : playing);
    event = events.at(-1) ?? event;
    if (event) fill(latest, !result && describeEvent(texts, event, voice).join(" · "));
  };
  set(dialog, { onclose: spectate(named.id, show, ({ detail }) => fill(state, detail)) });
}
