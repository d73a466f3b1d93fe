import { type Answer, Api, type Ticket } from "../../client/api.ts";
import { makeMatchLink, parseMatchLink } from "../../client/links.ts";
import type { GameTypes } from "../../engine/game.ts";
import type { Problem, Seated, Update } from "../../worker/api/contract.ts";
import { retryOnReturn } from "../api/reconnect.ts";
import { keep, keptMatch } from "../storage/matches.ts";
import { keptPlayer } from "../storage/player.ts";
import { button, h } from "../ui/dom.ts";
import { isSecondClick, watchDoubleClicks } from "../ui/double-clicks.ts";
import { toast } from "../ui/feedback.ts";
import { lang } from "../ui/language.ts";
import { notice, onDemand, problemNotice, retryButton, waitingNotice } from "../ui/notice.ts";
import { pressShortcut } from "../ui/shortcuts.ts";
import { GameFrame } from "./game-frame.ts";
import type { GamePage, Scene } from "./game-page.ts";
import { MatchView } from "./match-view.ts";
import { giveSeatToPlayer, ownTicket, readAsOwner } from "./own-seat.ts";
import type { LoadPlayMode, OpenMatch, PlayMode, Runner } from "./runner-types.ts";
import { words } from "./words.ts";

/** Runs a game's page. The address says which match is open, so back, forward and reload all work. */
export function runGame<T extends GameTypes, S extends Scene<T>>(
  page: GamePage<T, S>,
  loadMode?: LoadPlayMode<T>,
): void {
  watchDoubleClicks();
  addEventListener("keydown", pressShortcut);
  if (startName() === "replay")
    void onDemand(import("./file-replay.ts"), ({ replayFiles }) => replayFiles(page));
  else new PageRunner<T>(page, loadMode).route();
}

class PageRunner<T extends GameTypes> implements Runner<T> {
  readonly api = new Api<T>(location.origin, lang);
  private readonly frame: GameFrame;
  private matchView?: MatchView<T>;
  private openMatch?: OpenMatch<T>;
  private mode?: PlayMode<T>;
  private starting?: Promise<Answer<Seated<T>> | undefined>;

  constructor(
    readonly page: GamePage<T>,
    private readonly loadMode?: LoadPlayMode<T>,
  ) {
    const help = (): Promise<unknown> =>
      this.lookAway(Promise.all([import("../ui/dialog.ts"), page.loadHelp()]), ([{ openDialog }, { help }]) =>
        openDialog(words.help, h("div", { class: "prose", tabindex: 0 }, ...help())),
      );
    this.frame = new GameFrame(page.texts.title[lang], {
      newMatch: () => this.startAgain(),
      options: () => this.chooseOptions(),
      help,
    });
    addEventListener("popstate", () => {
      closeDialogs();
      this.route();
    });
  }

  async route(): Promise<void> {
    const link = parseMatchLink(location.href);
    const loadingMode = this.loadMode?.(startName());
    this.mode = undefined;
    if (loadingMode) {
      return onDemand(loadingMode, (mode) => {
        this.mode = mode;
        void (link ? mode.open(this, link.id) : this.begin());
      });
    }
    if (link) return this.open(ownTicket(link.id), link.invite);
    if (startName() === "options") {
      const choose = button(words.options, () => this.chooseOptions(), "primary");
      this.present(notice(words.newMatch, words.choose, choose));
      return this.chooseOptions();
    }
    return this.begin();
  }

  start(options?: Partial<T["options"]>): Promise<Answer<Seated<T>> | undefined> {
    // A second press makes no second match.
    this.starting ??= this.replaceMatch(options).finally(() => {
      this.starting = undefined;
    });
    return this.starting;
  }

  async startAgain(): Promise<void> {
    if (isSecondClick()) return;
    const answer = await this.start();
    if (answer?.ok === false) toast(answer.problem.detail);
  }

  sit({ token, invite, ...update }: Seated<T>): void {
    const { id, isRematch } = update.match;
    const previous = isRematch && this.matchView?.match.id;
    if (this.mode && previous) {
      this.mode.rematched(this, { token, ...update }, previous);
    } else if (keptMatch(id).company) {
      this.visit(id);
    } else {
      this.mode = undefined;
      keep(id, { token, invite });
      setAddress(this.page.game, id);
      this.play({ id, token }, update);
      if (navigator.userActivation?.hasBeenActive !== false) this.matchView?.focus();
    }
  }

  visit(id: string): void {
    setAddress(this.page.game, id);
    this.route();
  }

  private options(): Partial<T["options"]> {
    const match = this.openMatch?.match;
    if (!match) return this.page.startOptions(startName());
    return this.page.optionsAfter?.(match) ?? match.options;
  }

  private async begin(): Promise<void> {
    const answer = await this.waitFor(this.create());
    if (answer) this.sit(answer);
  }

  /** With no options chosen, it makes a match like the open one, or the one that the address names. */
  private create(chosen?: Partial<T["options"]>): Promise<Answer<Seated<T>>> {
    const { mode } = this;
    const options = chosen ?? this.options();
    this.api.player = keptPlayer()?.token;
    if (mode && (mode.takesOptions || !chosen)) return mode.create(this, options);
    return this.api.create(this.page.game, options, { holdWhenAway: true });
  }

  private async replaceMatch(options?: Partial<T["options"]>): Promise<Answer<Seated<T>> | undefined> {
    const left = this.openMatch;
    const create = (): Promise<Answer<Seated<T>>> => this.create(options);
    const answer = await (left?.isAtStake
      ? this.lookAway(import("./parting.ts"), ({ leaveFor }) => leaveFor(left, create))
      : create());
    if (!answer?.ok) return answer;
    closeDialogs();
    this.sit(answer.value);
    return answer;
  }

  private chooseOptions(): Promise<void> {
    return this.lookAway(Promise.all([import("./options.ts"), this.page.loadOptions()]), ([dialog, game]) =>
      dialog.askOptions(this, game.optionsForm, this.options(), startName()),
    );
  }

  /** Loads and opens a dialog, behind which no clock should run. */
  private async lookAway<Module, Value>(
    loading: Promise<Module>,
    open: (module: Module) => Value,
  ): Promise<Awaited<Value> | undefined> {
    let opened: Value | undefined;
    this.matchView?.scene.lookAway?.();
    await onDemand(loading, (module) => {
      opened = open(module);
    });
    return await opened;
  }

  private async open(ticket: Ticket, invite?: string): Promise<void> {
    const update = await this.waitFor(readAsOwner(this.api, ticket));
    if (!update) return;
    const { id, game, seat, options } = update.match;
    if (game !== this.page.game) {
      location.replace(makeMatchLink({ origin: location.origin, game, id, invite }));
    } else if (invite && seat === null) {
      await onDemand(import("./invitation.ts"), ({ invitation }) =>
        this.present(invitation(this, update.match, invite), this.page.texts.summary(options, lang)),
      );
    } else {
      this.play(seat === null ? { id } : ticket, update);
    }
  }

  play(ticket: Ticket, update: Update<T>): MatchView<T> {
    const matchView = new MatchView(this, ticket, update, (problem) => this.fail(problem));
    this.present(
      matchView.element,
      this.page.texts.summary(update.match.options, lang, update.match.pairedBy),
      matchView,
    );
    this.matchView = matchView;
    // A room makes its members' matches, and would not find them at another.
    this.frame.offerStarters(update.match.room === undefined);
    matchView.begin();
    giveSeatToPlayer(ticket.id);
    return matchView;
  }

  async waitFor<Value>(request: Promise<Answer<Value>>): Promise<Value | undefined> {
    const waiting = waitingNotice();
    this.present(waiting);
    const answer = await request;
    if (!waiting.isConnected) return undefined;
    if (answer.ok) return answer.value;
    this.fail(answer.problem);
    return undefined;
  }

  private fail(problem: Problem): void {
    const id = parseMatchLink(location.href)?.id;
    let way = retryButton(() => this.route());
    if (problem.status === 404) way = button(words.newMatch, () => this.startAgain(), "primary");
    if (problem.status === 401 && id) way = button(words.watch, () => this.open({ id }), "primary");
    const shown = this.present(problemNotice(problem, way));
    // A match's clock may be running.
    const probe = id ? (): Promise<Answer<unknown>> => this.api.read({ id }) : undefined;
    if (problem.status === 0) retryOnReturn(() => this.route(), shown, probe);
  }

  present(content: HTMLElement, summary = "", openMatch?: OpenMatch<T>): AbortSignal {
    this.matchView?.close();
    this.matchView = undefined;
    this.openMatch = openMatch;
    return this.frame.show(content, summary);
  }
}

function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** The `?start=` of the address or, at a match, of the mode that made it. */
function startName(): string | null {
  const link = parseMatchLink(location.href);
  return link ? (keptMatch(link.id).company ?? null) : new URLSearchParams(location.search).get("start");
}

/** An address that starts or joins a match is replaced, so that going back does not do it again. */
function setAddress(game: string, id: string): void {
  const from = parseMatchLink(location.href)?.id ?? id;
  const address = makeMatchLink({ origin: location.origin, game, id });
  history[from === id ? "replaceState" : "pushState"](null, "", address);
}
