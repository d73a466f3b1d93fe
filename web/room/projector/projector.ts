import { texts } from "../../../games/battleship/texts.ts";
import type { Problem, Room } from "../../../worker/api/contract.ts";
import { isLoopback, reachableOrigin } from "../../api/reachable.ts";
import { roomAddress } from "../../storage/rooms.ts";
import { button, fill, h, part, set } from "../../ui/dom.ts";
import { lang } from "../../ui/language.ts";
import { onDemand } from "../../ui/notice.ts";
import { HostControls } from "../host/controls.ts";
import { RoomPage, roomTitle } from "../parts/page.ts";
import { podium, Standings } from "../parts/standings.ts";
import { Wall } from "./wall.ts";
import { words } from "./words.ts";

/** How many lines of the standings fit one above another. */
const LINES_A_COLUMN = 16;
const PLACES_SHOWN = 2 * LINES_A_COLUMN;
/** More names than this only fit the lobby in small type. */
const LARGE_NAMES = 36;

/** A room on the wall: how to join it, its standings and matches, and its podium. The host's has the controls. */
export class Projector extends RoomPage {
  private readonly element: HTMLElement;
  private readonly way = h("div", { class: "way-in" });
  private readonly controls?: HostControls;
  private readonly standings: Standings;
  private readonly nobody = h("p", { class: "nobody" }, words.nobody);
  private readonly wall = new Wall();
  private readonly winners = h("div", { class: "winners" });
  private readonly more = button("", () => this.turnPage(), "quiet");
  private from = 0;

  constructor(
    private room: Room,
    hostToken?: string,
  ) {
    super();
    const ticket = { code: room.code, token: hostToken };
    const controls = hostToken ? new HostControls(room, hostToken) : undefined;
    this.controls = controls;
    this.standings = new Standings(controls && ((member) => controls.manage(member)));
    const rules = h("p", { class: "summary" }, texts.summary(room.options, lang, "room"));
    this.element = h(
      "div",
      { class: "projector", hidden: true },
      h("div", { class: "room-head" }, roomTitle(room), this.progress.element, rules),
      this.way,
      controls?.element,
      this.winners,
      h("div", { class: "panel roll" }, this.standings.element, this.nobody, this.more, this.standings.notes),
      this.wall.element,
    );
    document.body.classList.add("projecting");
    fill(part("main"), this.offline.element, this.element);
    void this.showWayIn(room.code);
    this.follow(ticket);
  }

  protected show(room: Room): void {
    const { status, members, round } = room;
    set(this.element, {
      hidden: false,
      "data-status": status,
      "data-crowded": members.length > LARGE_NAMES,
      "data-columns": members.length > LINES_A_COLUMN ? 2 : 1,
      style: { "--lines": Math.min(Math.max(members.length, LINES_A_COLUMN / 2), LINES_A_COLUMN) },
    });
    this.controls?.show(room);
    this.room = room;
    this.showPlaces();
    this.nobody.hidden = members.length > 0 || status !== "open";
    this.wall.show(room);
    this.way.hidden = status === "ended";
    this.winners.hidden = status !== "ended" || round === 0;
    fill(this.winners, !this.winners.hidden && podium(room));
  }

  protected override close(code: string, problem: Problem): void {
    this.wall.dispose();
    super.close(code, problem);
  }

  /** Before the first round there are only names, which take less room. */
  private showPlaces(): void {
    const { members, round } = this.room;
    if (this.from >= members.length) this.from = 0;
    const to = round > 0 ? Math.min(this.from + PLACES_SHOWN, members.length) : members.length;
    this.standings.show(this.room, this.from, to);
    fill(this.more, words.morePlaces(this.from + 1, to, members.length)).hidden =
      to - this.from === members.length;
  }

  private turnPage(): void {
    this.from += PLACES_SHOWN;
    this.showPlaces();
  }

  private async showWayIn(code: string): Promise<void> {
    const origin = await reachableOrigin();
    const half = code.length / 2;
    const large = h(
      "p",
      { class: "code" },
      h("span", {}, code.slice(0, half)),
      h("span", {}, code.slice(half)),
    );
    fill(
      this.way,
      h(
        "p",
        { class: "address" },
        h("span", {}, `${words.goTo} `),
        h("b", {}, `${new URL(origin).host}/room`),
      ),
      h("p", { class: "type-code" }, words.typeCode),
      large,
      isLoopback(origin) && h("small", {}, words.loopback),
    );
    await onDemand(import("../../ui/qr-code.ts"), ({ qrCode }) =>
      large.after(qrCode(origin + roomAddress(code), words.qr)),
    );
  }
}
