import type { Ticket } from "../../client/api.ts";
import { makeMatchLink } from "../../client/links.ts";
import { LiveMatch } from "../../client/live.ts";
import type { GameTypes, MatchEvent } from "../../engine/game.ts";
import { describeEvent } from "../../engine/narrator.ts";
import type { Match, Problem, Update } from "../../worker/api/contract.ts";
import { reconnectOnReturn } from "../api/reconnect.ts";
import { keepProgress, keptMatch } from "../storage/matches.ts";
import { fill, h } from "../ui/dom.ts";
import { announce, clearAnnouncements, clearToast } from "../ui/feedback.ts";
import { lang } from "../ui/language.ts";
import { onDemand } from "../ui/notice.ts";
import { keepScreenAwake } from "../ui/screen-awake.ts";
import type { EndPanel } from "./end-panel.ts";
import type { Moment, Scene, SceneContext } from "./game-page.ts";
import { MoveSender } from "./moves.ts";
import { OfflineBanner } from "./offline.ts";
import type { Runner, ShownMatch } from "./runner-types.ts";
import { whenLinkFollowed, withdraw } from "./withdraw.ts";
import { words } from "./words.ts";

const MAX_ANNOUNCED_EVENTS = 20;

/** One open match: its socket, its scene, its list of actions and, once it is over, its end panel. */
export class MatchView<T extends GameTypes> implements ShownMatch<T> {
  readonly element: HTMLElement;
  readonly stage = h("div", { class: "stage" });
  readonly context: SceneContext<T>;
  readonly scene: Scene<T>;
  match: Match<T>;
  onShown?: (match: Match<T>) => void;
  private history: MatchEvent<T>[];
  private readonly live: LiveMatch<T>;
  readonly actions = h("ol", { tabindex: 0, "aria-label": words.actions });
  private readonly moves: MoveSender<T>;
  private readonly offline = new OfflineBanner();
  private readonly closing = new AbortController();
  private readonly inviteLink?: string;
  private readonly backToInvite?: HTMLElement;
  private paced: Promise<unknown> = Promise.resolve();
  private letScreenSleep?: () => void;
  private endPanel?: EndPanel<T>;

  constructor(
    readonly runner: Runner<T>,
    ticket: Ticket,
    { match, events, invite = keptMatch(match.id).invite }: Update<T> & { invite?: string },
    dismissed: (problem: Problem) => void,
  ) {
    const { api, page } = runner;
    const link = { origin: api.origin, game: match.game, id: match.id };
    const { unusedInvite } = keptMatch(match.id);
    this.inviteLink = invite && match.status === "waiting" ? makeMatchLink({ ...link, invite }) : undefined;
    if (unusedInvite && match.status === "waiting" && match.seat === null) {
      const href = makeMatchLink({ ...link, invite: unusedInvite });
      this.backToInvite = h("p", {}, h("a", { class: "button primary", href }, words.backToInvite));
    }
    this.match = match;
    this.history = events;
    this.context = {
      api,
      ticket,
      voice: { lang, viewer: match.seat, options: match.options, players: match.players },
      canPlay: match.seat !== null,
      invitation: this.inviteLink ? h("div", { class: "invitation" }) : undefined,
      watchLink: makeMatchLink(link),
      move: (move, settings) => this.moves.send(move, this.match.seq, settings),
    };
    this.scene = page.mount(this.context);
    this.stage.append(this.scene.element);
    this.element = h(
      "div",
      { class: "match-view" },
      this.offline.element,
      match.seat === null && h("p", { class: "watching" }, words.watching),
      this.backToInvite,
      this.stage,
      h("section", { class: "bill" }, h("h2", {}, words.actions), this.actions),
    );
    this.live = new LiveMatch<T>(
      api,
      ticket,
      {
        update: (update) => this.receive(update),
        presence: (presence) => this.scene.presence?.(presence),
        connection: this.offline.connection,
        dismissed,
      },
      { after: match.seq, brief: true },
    );
    this.moves = new MoveSender(match.id, this.live, (move) => {
      this.offline.note({ movePending: move !== undefined });
      this.scene.pending?.(move);
    });
  }

  /** Whether the player has a seat in a live match where something has happened, or someone is awaited. */
  get isAtStake(): boolean {
    const { seat, status, room } = this.match;
    const played = this.history.findLast((event) => this.runner.page.isPlay?.(event) ?? true);
    const begun = room !== undefined || played?.at !== this.history[0]?.at;
    return seat !== null && (status === "waiting" || (status === "playing" && begun));
  }

  /** Call once `element` is in the page, so that the scene can measure itself. */
  begin(): void {
    reconnectOnReturn(this.live.feed, this.closing.signal);
    if (!this.match.result) this.letScreenSleep = keepScreenAwake();
    this.show({ match: this.match, history: this.history, events: [] }, this.history);
    this.moves.resume(this.match);
    whenLinkFollowed(() => this.withdrawOffer(), this.closing.signal);
    void this.paced.then(() => this.showInvitation());
  }

  focus(): void {
    this.scene.focus?.();
  }

  close(): void {
    this.withdrawOffer();
    this.closing.abort();
    this.live.close();
    this.letScreenSleep?.();
    this.scene.dispose?.();
    this.endPanel?.dispose();
    this.offline.hide();
  }

  describe(event: MatchEvent<T>): string {
    return describeEvent(this.runner.page.texts, event, this.context.voice).join(" · ");
  }

  /** A rematch must not start without the one who asked for it. If the tab just goes, the server sees to that. */
  private withdrawOffer(): void {
    const { match } = this;
    const isOffer = match.status === "waiting" && match.isRematch && match.seat !== null;
    const parting = isOffer && this.runner.page.parting?.(match);
    if (parting) void withdraw(this.runner.api, this.context.ticket, parting.move);
  }

  private receive({ match, events }: Update<T>): void {
    this.showNames(match);
    this.match = match;
    this.history = this.history.concat(events);
    if (match.status !== "waiting") {
      this.context.invitation?.remove();
      this.backToInvite?.remove();
    }
    if (match.result) this.letScreenSleep?.();
    if (events.length > 0) clearToast();
    const moment = { match, history: this.history, events };
    this.show(moment, events);
    if (events.length === 0) return;
    const describe = (event: MatchEvent<T>): string => this.describe(event);
    const told = (this.scene.tell?.(events, describe) ?? events.map(describe)).slice(-MAX_ANNOUNCED_EVENTS);
    announce([...told, this.scene.prompt?.(moment)].filter(Boolean).join(". "));
  }

  /** Every part names seats by the one voice, and the list of actions is written anew. */
  private showNames({ players }: Match<T>): void {
    if (JSON.stringify(players) === JSON.stringify(this.match.players)) return;
    this.context.voice.players = players;
    clearAnnouncements();
    for (const item of this.actions.querySelectorAll("li")) {
      const event = this.history.find(({ seq }) => seq === item.value);
      if (event) fill(item, this.describe(event));
    }
  }

  private show(moment: Moment<T>, unlisted: MatchEvent<T>[]): void {
    keepProgress(moment.match, moment.history);
    this.offline.note({ clockRuns: moment.match.deadline !== null });
    this.paced = Promise.allSettled([this.paced, this.scene.show(moment)]).then(async () => {
      for (const event of unlisted) {
        const text = this.describe(event);
        const seat = "seat" in event ? event.seat : undefined;
        const own = seat === (this.match.seat ?? 0);
        if (text) this.actions.prepend(h("li", { value: event.seq, class: own && "own" }, text));
      }
      this.onShown?.(moment.match);
      if (moment.match.result) await this.showEnd(moment);
    });
  }

  private async showInvitation(): Promise<void> {
    const { inviteLink, context, stage } = this;
    const { invitation } = context;
    if (!inviteLink || !invitation) return;
    await onDemand(import("./share.ts"), async ({ inviteSheet }) => {
      const sheet = await inviteSheet(inviteLink);
      if (this.match.status !== "waiting") return;
      fill(invitation, ...sheet);
      if (stage.contains(invitation)) return;
      invitation.classList.add("panel");
      stage.before(invitation);
    });
  }

  private showEnd({ match, events }: Moment<T>): Promise<void> {
    return onDemand(import("./end-panel.ts"), ({ EndPanel }) => {
      if (this.closing.signal.aborted) return;
      this.endPanel ??= new EndPanel(this);
      this.endPanel.show(match, events.length > 0);
    });
  }
}
