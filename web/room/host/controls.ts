import { fewerRounds, warnOfLimit } from "../../../client/room-limit.ts";
import { roomPath } from "../../../client/rooms.ts";
import { HOW_TO_LIFT } from "../../../words/room-limit.ts";
import { HOST_QUESTIONS } from "../../../words/rooms.ts";
import type { Member, Room } from "../../../worker/api/contract.ts";
import { roomApi } from "../../api/live-room.ts";
import { roomAddress } from "../../storage/rooms.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { isSecondClick } from "../../ui/double-clicks.ts";
import { downloadText } from "../../ui/download.ts";
import { toast } from "../../ui/feedback.ts";
import { lang } from "../../ui/language.ts";
import { onDemand } from "../../ui/notice.ts";
import { agrees, report } from "./asking.ts";
import { words } from "./words.ts";

const questions = HOST_QUESTIONS[lang];

/** All that only the host can do. What each changes comes back by the room's socket. */
export class HostControls {
  readonly element: HTMLElement;
  private readonly ticket: { code: string; token: string };
  private readonly limit = h("p", { class: "limit", role: "status" });
  /** Each control that is not always there, and when it is. */
  private readonly occasions = new Map<HTMLElement, (room: Room) => boolean>();

  constructor(
    private room: Room,
    token: string,
  ) {
    const { code } = room;
    this.ticket = { code, token };
    const when = (applies: (room: Room) => boolean, control: HTMLElement): HTMLElement => {
      this.occasions.set(control, applies);
      return control;
    };
    const isOpen = ({ status }: Room): boolean => status === "open";
    const hasResults = ({ round }: Room): boolean => round > 0;
    const link = (label: string, href: string, attributes: Record<string, unknown>): HTMLElement =>
      h("a", { class: "button quiet", href, ...attributes }, label);
    this.element = h(
      "div",
      { class: "row host-controls", role: "group", "aria-label": words.controls },
      this.limit,
      when(
        isOpen,
        button(words.start, () => this.start(), "primary"),
      ),
      when(
        ({ status, paused }) => status === "playing" && !paused,
        button(words.pause, () => isSecondClick() || report(roomApi.act(this.ticket, "pause")), "quiet"),
      ),
      when(
        ({ paused }) => paused,
        button(words.resume, () => isSecondClick() || report(roomApi.act(this.ticket, "resume")), "primary"),
      ),
      when(
        ({ playingCount }) => playingCount > 0,
        button(words.closeRound.action, () => this.closeRound(), "quiet"),
      ),
      when(
        ({ status }) => status === "playing",
        button(questions.end.action, () => this.end(), "quiet"),
      ),
      when(hasResults, link(words.csv, `${roomPath(code)}/standings.csv?lang=${lang}`, { download: true })),
      when(
        hasResults,
        button(words.log, () => this.downloadLog(), "quiet"),
      ),
      when(
        ({ status }) => status !== "ended",
        link(words.play, roomAddress(code, "member"), { target: "_blank" }),
      ),
      button(words.removed, () => this.showRemoved(), "quiet"),
      button(words.hostLink, () => this.showLink(), "quiet"),
      button(questions.erase(code).action, () => this.erase(), "quiet"),
      when(isOpen, h("small", {}, words.hint)),
    );
  }

  show(room: Room): void {
    this.room = room;
    for (const [control, applies] of this.occasions) control.hidden = !applies(room);
    const warning = warnOfLimit(room, lang) ?? "";
    if (warning !== this.limit.textContent) fill(this.limit, warning);
  }

  manage(member: Member): Promise<void> {
    return onDemand(import("./members.ts"), ({ openMember }) => openMember(this.ticket, this.room, member));
  }

  private showRemoved(): Promise<void> {
    return onDemand(import("./members.ts"), ({ openRemoved }) => openRemoved(this.ticket));
  }

  /** A room that is too big starts with the rounds that fit, if the host agrees. */
  private async start(): Promise<void> {
    const rounds = fewerRounds(this.room);
    const detail = `${this.limit.textContent} ${HOW_TO_LIFT[lang]}`;
    if (rounds && !(await agrees({ ...words.startWith(rounds), detail }))) return;
    await report(roomApi.start(this.ticket, rounds));
  }

  private async closeRound(): Promise<void> {
    // The round that was meant may end by itself while the question is open.
    const round = this.room.pairing === "arena" ? undefined : this.room.round;
    if (await agrees(words.closeRound)) await report(roomApi.closeRound(this.ticket, round));
  }

  private async end(): Promise<void> {
    if (await agrees(questions.end)) await report(roomApi.act(this.ticket, "end"));
  }

  private async erase(): Promise<void> {
    if (await agrees(questions.erase(this.ticket.code))) await report(roomApi.erase(this.ticket));
  }

  private async showLink(): Promise<void> {
    if (!(await agrees(words.link))) return;
    await onDemand(import("./devices.ts"), ({ showHostLink }) => showHostLink(words.hostLink, this.ticket));
  }

  /** The log comes in pages, which a plain link would not follow. */
  private async downloadLog(): Promise<void> {
    if (isSecondClick()) return;
    const { code } = this.ticket;
    const log = await roomApi.log(code);
    if (!log.ok) return toast(log.problem.detail);
    downloadText(`sobremesa-${code}.log`, log.value);
  }
}
