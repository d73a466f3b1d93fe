import type { Answer } from "../../../client/http.ts";
import { type Wait, waitOf } from "../../../client/room-news.ts";
import type { RoomTicket } from "../../../client/rooms.ts";
import type { Room } from "../../../worker/api/contract.ts";
import { boardAddress, dueMatch, roomApi } from "../../api/live-room.ts";
import { keptPlayer, reloadWhenPlayerLeaves } from "../../storage/player.ts";
import { roomAddress } from "../../storage/rooms.ts";
import { askFirst } from "../../ui/dialog.ts";
import { button, fill, h, part, set } from "../../ui/dom.ts";
import { toast } from "../../ui/feedback.ts";
import { onDemand } from "../../ui/notice.ts";
import { joinForm } from "../parts/join-form.ts";
import { KeyedList, onChange, type Row } from "../parts/keyed-list.ts";
import { nameTag } from "../parts/names.ts";
import { RoomPage, roomTitle } from "../parts/page.ts";
import { type NamedMatch, versus, withNames } from "../parts/spectate.ts";
import { describePoints, podium, Standings } from "../parts/standings.ts";
import { words as shared } from "../parts/words.ts";
import { words } from "./words.ts";

/** A room on a member's own device: the way in, what they are waiting for, and the way to their board. */
export class MemberPage extends RoomPage {
  private readonly joinPanel: HTMLElement;
  private readonly wait = h("div", { class: "wait", role: "status" });
  private readonly place = h("p", { class: "place" });
  private readonly back = button(
    words.back,
    () => this.send(roomApi.read(this.ticket, { brief: true })),
    "primary",
  );
  private readonly review = button(words.review, () => this.reviewLast());
  private readonly leave = button(words.leave, () => this.askToLeave(), "quiet");
  private readonly notYou = button(words.notYou, () => this.showForm(), "quiet");
  private readonly card = h(
    "section",
    { class: "panel stack", hidden: true, tabindex: -1 },
    this.wait,
    this.place,
    h("div", { class: "row" }, this.back, this.review, this.notYou, this.leave),
  );
  private readonly winners = h("div", { hidden: true });
  private readonly matches = new KeyedList(h("ul", { class: "row" }), watchButton);
  private readonly watching = h(
    "section",
    { class: "panel stack others", hidden: true },
    h("h2", {}, words.watch),
    this.matches.element,
  );
  private readonly heading = h("h2");
  private readonly standings = new Standings();
  private readonly everyone: HTMLElement;
  private readonly table: HTMLElement;
  private readonly showWait = onChange((wait?: Wait) => {
    const [title, detail] = wait ? words.waits[wait] : [];
    fill(this.wait, title && h("h2", {}, title), h("p", {}, detail));
  });
  private ticket: RoomTicket;
  private isLeaving = false;
  private wantsForm = false;

  constructor(private room: Room) {
    super();
    const { code } = room;
    const projector = roomAddress(code, "projector");
    this.ticket = { code };
    this.joinPanel = h(
      "section",
      { class: "panel stack", hidden: true },
      joinForm({ code, joined: (joined) => this.enter(joined) }),
      h("a", { href: projector }, words.watchOnly),
    );
    this.everyone = h("a", { href: projector, target: "_blank" }, words.everyone);
    this.table = h(
      "section",
      { class: "panel stack", hidden: true },
      this.heading,
      this.standings.element,
      this.standings.notes,
      this.everyone,
    );
    fill(
      part("main"),
      this.offline.element,
      h(
        "div",
        { class: "member" },
        h(
          "div",
          { class: "stack" },
          h("div", {}, roomTitle(room), this.progress.element),
          this.winners,
          this.joinPanel,
          this.card,
          this.watching,
        ),
        this.table,
      ),
    );
    this.followAsPlayer();
    reloadWhenPlayerLeaves();
  }

  protected show(room: Room): void {
    this.room = room;
    const due = dueMatch(room);
    if (due) this.goToBoard(due);
    const wait = waitOf(room);
    const me = room.members.find(({ id }) => id === room.you);
    const isOver = room.status === "ended";
    this.joinPanel.hidden = (wait !== undefined && !this.wantsForm) || isOver;
    this.notYou.hidden = this.wantsForm || isOver || wait === "removed";
    set(this.card, { hidden: wait === undefined, "data-wait": wait });
    this.showWait(wait);
    this.place.hidden = !me?.name;
    const standing = me && room.round > 0 && `: ${words.place(me.rank, describePoints(me.points))}`;
    fill(this.place, nameTag(me), standing);
    this.back.hidden = wait !== "away";
    this.review.hidden = wait === "away" || !this.lastMatch();
    this.leave.hidden = wait === "removed" || isOver;

    this.winners.hidden = !isOver || room.round === 0;
    fill(this.winners, !this.winners.hidden && podium(room));
    const inPlay = room.matches.filter(({ status }) => status === "playing");
    this.matches.show(withNames(room, inPlay));
    this.watching.hidden = inPlay.length === 0;
    fill(this.heading, room.round > 0 ? shared.standings : shared.players);
    this.standings.show(room);
    this.table.hidden = room.members.length === 0;
    this.everyone.hidden = room.members.length >= room.memberCount;
  }

  private followAsPlayer(): void {
    this.ticket = { code: this.room.code, token: keptPlayer()?.token };
    this.follow(this.ticket, { brief: true });
  }

  private showForm(): void {
    this.wantsForm = true;
    this.show(this.room);
    this.joinPanel.querySelector("input")?.select();
  }

  private enter(room: Room): void {
    this.wantsForm = false;
    this.followAsPlayer();
    this.show(room);
    this.card.focus();
  }

  /** It takes this page's place, or Back would only lead to the board again. */
  private goToBoard(id: string): void {
    if (!this.isLeaving) location.replace(boardAddress(id));
    this.isLeaving = true;
  }

  private lastMatch(): string | undefined {
    const { matches, you } = this.room;
    return matches.findLast(({ members }) => you !== null && members.includes(you))?.id;
  }

  private reviewLast(): void {
    const id = this.lastMatch();
    if (id) location.assign(boardAddress(id));
  }

  private async askToLeave(): Promise<void> {
    const question = { title: words.leaveTitle, detail: words.leaveDetail, action: words.leave };
    if (!(await askFirst({ ...question, stay: shared.cancel }))) return;
    if (this.room.you) await this.send(roomApi.removeMember(this.ticket, this.room.you));
  }

  /** What it changes comes by the socket. */
  private async send(request: Promise<Answer<unknown>>): Promise<void> {
    const answer = await request;
    if (!answer.ok) toast(answer.problem.detail);
  }
}

function watchButton(first: NamedMatch): Row<NamedMatch> {
  let shown = first;
  const watch = button("", () => onDemand(import("../parts/watch.ts"), ({ openWatch }) => openWatch(shown)));
  const show = (match: NamedMatch): void => {
    shown = match;
    fill(watch, versus(match.players));
  };
  return { element: h("li", {}, watch), show: onChange(show) };
}
