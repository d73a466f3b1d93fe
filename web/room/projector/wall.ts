import { SEATS } from "../../../engine/seat.ts";
import { describeScore } from "../../../words/standings.ts";
import type { Room, RoomMatch } from "../../../worker/api/contract.ts";
import { button, fill, h, set } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";
import { onDemand } from "../../ui/notice.ts";
import { KeyedList, onChange, type Row } from "../parts/keyed-list.ts";
import { nameTag, unseen } from "../parts/names.ts";
import { type NamedMatch, spectate, withNames } from "../parts/spectate.ts";
import { words as shared } from "../parts/words.ts";
import { drawSmallBoards } from "./small-boards.ts";
import { words } from "./words.ts";

/** Each takes a socket, and more could not be told apart from the back of a room. */
const MATCHES_SHOWN = 16;
/** How long a tile that was turned away, as by a crowd of spectators, waits to ask again. */
const ASK_AGAIN_MS = 5000;

/** The round's matches, each as a small pair of boards that opens to watch. */
export class Wall {
  private readonly tiles = new KeyedList(h("ul", { "aria-label": shared.matches }), makeTile);
  private readonly more = button("", () => this.turnPage(), "quiet");
  readonly element = h("div", { class: "wall" }, this.tiles.element, this.more);
  private room?: Room;
  private from = 0;

  show(room: Room): void {
    if (room.pairing !== "arena" && room.round !== this.room?.round) this.from = 0;
    this.room = room;
    const matches = worthShowing(room);
    if (this.from >= matches.length) this.from = 0;
    const shown = matches.slice(this.from, this.from + MATCHES_SHOWN);
    const style = { "--side": Math.ceil(Math.sqrt(shown.length)) };
    set(this.element, { hidden: shown.length === 0, style });
    this.tiles.show(withNames(room, shown));
    fill(this.more, words.more(this.from + 1, this.from + shown.length, matches.length));
    this.more.hidden = shown.length === matches.length;
  }

  dispose(): void {
    this.tiles.show([]);
  }

  private turnPage(): void {
    this.from += MATCHES_SHOWN;
    if (this.room) this.show(this.room);
  }
}

/** A round's ended matches keep their places, unless others in play need them. */
function worthShowing({ status, pairing, round, matches }: Room): RoomMatch[] {
  if (status !== "playing") return [];
  const inPlay = matches.filter((match) => match.status === "playing");
  const ofRound = matches.filter((match) => match.round === round);
  return inPlay.length > 0 && (pairing === "arena" || ofRound.length > MATCHES_SHOWN) ? inPlay : ofRound;
}

function makeTile(first: NamedMatch): Row<NamedMatch> {
  let shown = first;
  const boards = h("span", { class: "small-boards" });
  const tile = h("button", {
    type: "button",
    onclick: () => onDemand(import("../parts/watch.ts"), ({ openWatch }) => openWatch(shown)),
  });
  const show = (match: NamedMatch): void => {
    const { players, members, winner, status } = match;
    shown = match;
    const [left, right] = SEATS.map((seat) =>
      set(nameTag(players[seat]), { "data-won": members[seat] === winner }),
    );
    const result = describeScore(
      match,
      players.flatMap((player) => player ?? []),
      lang,
    );
    fill(
      tile,
      unseen(`${words.watch} `),
      left,
      unseen(" – "),
      boards,
      right,
      status === "ended" && unseen(`: ${result}`),
    );
    set(tile, { "data-status": status });
  };
  return { element: h("li", {}, tile), show: onChange(show), dispose: keepDrawn(first.id, boards) };
}

/** Until the match ends, or the function that it gives is called. Boards that are no longer followed are not shown. */
function keepDrawn(id: string, boards: HTMLElement): () => void {
  let stop: () => void;
  const follow = (): void => {
    stop = spectate(
      id,
      ({ match }) => {
        fill(boards, drawSmallBoards(match));
        if (match.result) stop();
      },
      ({ code }) => {
        stop();
        fill(boards);
        if (code === "no_such_match") return;
        const timer = setTimeout(follow, ASK_AGAIN_MS);
        stop = () => clearTimeout(timer);
      },
    );
  };
  follow();
  return () => stop();
}
