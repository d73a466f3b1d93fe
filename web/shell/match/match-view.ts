import type { Ticket } from "../../../client/api.ts";
import { makeMatchLink } from "../../../client/links.ts";
import { LiveMatch } from "../../../client/live.ts";
import type { GameTypes, MatchEvent } from "../../../engine/game.ts";
import { describeEvent } from "../../../engine/narrator.ts";
import type { Match, Problem, Update } from "../../../worker/api/contract.ts";
import { fill, h } from "../dom.ts";
import { announce, toast } from "../feedback.ts";
import type { Moment, Scene, SceneContext } from "../game-page.ts";
import { lang } from "../language.ts";
import { keepProgress, keptMatch } from "../matches.ts";
import { onDemand } from "../notice.ts";
import type { EndPanel } from "./end-panel.ts";
import type { Host, ShownMatch } from "./host.ts";
import { keepAwake } from "./wake.ts";
import { words } from "./words.ts";

/** A connection that comes back sooner than this is not worth a word. */
const OFFLINE_GRACE_MS = 1200;
const MAX_ANNOUNCED_EVENTS = 20;

/** One open match: its socket, its scene, its list of actions and, once it is over, its end panel. */
export class MatchView<T extends GameTypes> implements ShownMatch<T> {
  readonly element: HTMLElement;
  readonly stage = h("div", { class: "stage" });
  readonly context: SceneContext<T>;
  readonly scene: Scene<T>;
  match: Match<T>;
  private history: MatchEvent<T>[];
  private readonly live: LiveMatch<T>;
  readonly actions = h("ol", { tabindex: 0, "aria-label": words.actions });
  private readonly offline = h("p", { class: "offline", hidden: true }, words.reconnecting);
  private readonly closing = new AbortController();
  private readonly inviteLink?: string;
  private offlineTimer?: ReturnType<typeof setTimeout>;
  private paced: Promise<unknown> = Promise.resolve();
  private endPanel?: EndPanel<T>;

  constructor(
    readonly host: Host<T>,
    ticket: Ticket,
    { match, events }: Update<T>,
    dismissed: (problem: Problem) => void,
  ) {
    const { api, page } = host;
    const link = { origin: api.origin, game: match.game, id: match.id };
    const { invite } = keptMatch(match.id);
    this.inviteLink = invite && match.status === "waiting" ? makeMatchLink({ ...link, invite }) : undefined;
    this.match = match;
    this.history = events;
    this.context = {
      api,
      ticket,
      voice: { lang, viewer: match.seat, options: match.options },
      canPlay: match.seat !== null,
      invitation: this.inviteLink ? h("div", { class: "invitation" }) : undefined,
      watchLink: makeMatchLink(link),
      move: async (move, { seq, quiet } = {}) => {
        const answer = await this.live.move(move, seq);
        if (!answer.ok && !quiet) toast(answer.problem.detail);
        return answer;
      },
    };
    this.scene = page.mount(this.context);
    this.stage.append(this.scene.element);
    this.element = h(
      "div",
      { class: "match-view" },
      this.offline,
      match.seat === null && h("p", { class: "watching" }, words.watching),
      this.stage,
      h("section", { class: "bill" }, h("h2", {}, words.actions), this.actions),
    );
    this.live = new LiveMatch<T>(
      api,
      ticket,
      {
        update: (update) => this.receive(update),
        presence: (presence) => this.scene.presence?.(presence),
        connection: (online) => this.showConnection(online),
        dismissed,
      },
      { after: match.seq },
    );
  }

  /** Call once `element` is in the page, so that the scene can measure itself. */
  begin(): void {
    keepAwake(this.live.socket, this.closing.signal);
    this.show({ match: this.match, history: this.history, events: [] }, this.history);
    void this.paced.then(() => this.showInvitation());
  }

  focus(): void {
    this.scene.focus?.();
  }

  close(): void {
    this.closing.abort();
    this.live.close();
    this.scene.dispose?.();
    this.endPanel?.dispose();
    clearTimeout(this.offlineTimer);
  }

  describe(event: MatchEvent<T>): string {
    return describeEvent(this.host.page.texts, event, this.context.voice).join(" · ");
  }

  private receive({ match, events }: Update<T>): void {
    this.match = match;
    this.history = this.history.concat(events);
    if (match.status !== "waiting") this.context.invitation?.remove();
    const moment = { match, history: this.history, events };
    this.show(moment, events);
    if (events.length === 0) return;
    const told = events.slice(-MAX_ANNOUNCED_EVENTS).map((event) => this.describe(event));
    announce([...told, this.scene.prompt?.(moment)].filter(Boolean).join(". "));
  }

  private show(moment: Moment<T>, unlisted: MatchEvent<T>[]): void {
    keepProgress(moment.match, unlisted);
    this.paced = Promise.allSettled([this.paced, this.scene.show(moment)]).then(async () => {
      for (const event of unlisted) {
        const text = this.describe(event);
        const seat = "seat" in event ? event.seat : undefined;
        const own = seat === (this.match.seat ?? 0);
        if (text) this.actions.prepend(h("li", { value: event.seq, class: own && "own" }, text));
      }
      if (moment.match.result) await this.showEnd(moment);
    });
  }

  private async showInvitation(): Promise<void> {
    const { inviteLink, context, stage } = this;
    const { invitation } = context;
    if (!inviteLink || !invitation) return;
    await onDemand(import("./share.ts"), ({ inviteSheet }) => {
      if (this.match.status !== "waiting") return;
      fill(invitation, ...inviteSheet(inviteLink));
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

  private showConnection(online: boolean): void {
    if (online) {
      clearTimeout(this.offlineTimer);
      this.offlineTimer = undefined;
      this.offline.hidden = true;
      return;
    }
    this.offlineTimer ??= setTimeout(() => {
      this.offline.hidden = false;
      announce(words.reconnecting);
    }, OFFLINE_GRACE_MS);
  }
}
