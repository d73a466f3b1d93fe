import type { MatchEvent } from "../../../engine/game.ts";
import { nameSeat } from "../../../engine/narrator.ts";
import { type BySeat, bySeat, SEATS } from "../../../engine/seat.ts";
import { advise } from "../../../games/set-i-mig/adviser.ts";
import { LIMIT, withHalves } from "../../../games/set-i-mig/cards.ts";
import { HANDS_WON, PROMPT, texts } from "../../../games/set-i-mig/texts.ts";
import type { Hint, Move, SetIMig, SettledHand } from "../../../games/set-i-mig/types.ts";
import { percent } from "../../../words/numbers.ts";
import type { Moment, Scene, SceneContext } from "../../match/game-page.ts";
import { loadForTab, saveForTab } from "../../storage/storage.ts";
import { askFirst } from "../../ui/dialog.ts";
import { button, fill, h, set } from "../../ui/dom.ts";
import { isSecondClick } from "../../ui/double-clicks.ts";
import { announce, pause } from "../../ui/feedback.ts";
import { lang, translated } from "../../ui/language.ts";
import { playSound } from "../../ui/sound.ts";
import { drawCard, drawStock } from "./card.ts";
import { type Felt, feltAfter, TablePlace } from "./felt.ts";

const words = translated({
  en: {
    draw: "Another card",
    stand: "Stand",
    showOdds: "Odds",
    leave: "Leave the table",
    leaveQuestion: { title: "Leave the table?", detail: "The match ends here, with the score as it stands." },
    bankWaits: "The bank plays when you stand.",
    lastHand: "Last hand",
    ifDraw: "Win by drawing",
    ifStand: "Win by standing",
    goOver: "Next card goes over",
    best: "best",
    bust: "Over 7½!",
    bank_bust: "The bank goes over!",
    bank_reached: "The bank takes it",
  },
  es: {
    draw: "Otra carta",
    stand: "Me planto",
    showOdds: "Probabilidades",
    leave: "Dejar la mesa",
    leaveQuestion: { title: "¿Dejar la mesa?", detail: "La partida acaba aquí, con el marcador como está." },
    bankWaits: "La banca juega cuando te plantas.",
    lastHand: "Mano anterior",
    ifDraw: "Ganar pidiendo",
    ifStand: "Ganar plantándose",
    goOver: "Pasarse con otra carta",
    best: "mejor",
    bust: "¡Más de 7½!",
    bank_bust: "¡La banca se pasa!",
    bank_reached: "Gana la banca",
  },
  ca: {
    draw: "Una altra carta",
    stand: "Em planto",
    showOdds: "Probabilitats",
    leave: "Deixa la taula",
    leaveQuestion: {
      title: "Vols deixar la taula?",
      detail: "La partida s'acaba aquí, amb el marcador tal com està.",
    },
    bankWaits: "La banca juga quan et plantes.",
    lastHand: "Mà anterior",
    ifDraw: "Guanyar demanant",
    ifStand: "Guanyar plantant-se",
    goOver: "Passar-se amb una altra",
    best: "millor",
    bust: "Més de 7½!",
    bank_bust: "La banca es passa!",
    bank_reached: "Guanya la banca",
  },
});

const PAUSES_MS = { stood: 350, card: 750, settled: 1700 };
/** The same answers as in the terminal. */
const KEYS = { draw: "1", stand: "0" };

export class CardTable implements Scene<SetIMig> {
  readonly element: HTMLElement;
  private readonly places: BySeat<TablePlace>;
  private readonly handNumber = h("p", { class: "hand-number" });
  private readonly call = h("p", { class: "call" });
  private readonly previous = h("div", { class: "previous" });
  private readonly odds = h("ul", { class: "odds", hidden: true });
  private readonly drawButton = this.moveButton("draw", "primary");
  private readonly oddsButton = button(words.showOdds, () => this.toggleOdds(), "quiet");
  private readonly controls: HTMLElement;
  private moment?: Moment<SetIMig>;
  /** Stands for the events being dealt out one by one. Replacing it stops them. */
  private dealing?: object;

  constructor(private readonly context: SceneContext<SetIMig>) {
    const { voice, canPlay } = context;
    this.places = bySeat(
      (seat) => new TablePlace(seat && canPlay ? words.bankWaits : "", voice.options.hands > 1),
    );
    this.controls = h(
      "div",
      { class: "controls" },
      h("div", { class: "moves" }, this.drawButton, this.moveButton("stand")),
      this.odds,
      h(
        "div",
        { class: "row" },
        this.oddsButton,
        button(words.leave, () => this.leave(), "quiet"),
      ),
    );
    this.element = h(
      "div",
      { class: "card-table" },
      h("div", { class: "dealer" }, drawStock(), this.handNumber, this.previous),
      h("div", { class: "play" }, this.places[1].element, this.call, this.places[0].element, this.controls),
    );
    this.showOdds(loadForTab(`odds.${context.ticket.id}`) === true);
  }

  async show(moment: Moment<SetIMig>): Promise<void> {
    const { history, events } = moment;
    const unchanged = history.length === this.moment?.history.length;
    this.moment = moment;
    if (unchanged) return;
    const dealing = {};
    this.dealing = dealing;
    for (const event of events) {
      this.draw(feltAfter(history.slice(0, event.seq)));
      playSoundOf(event);
      const last = event.seq === history.length || history[event.seq]?.type === "ended";
      if (!last) await pause(pauseAfter(event));
      if (this.dealing !== dealing) return;
    }
    this.catchUp();
  }

  prompt({ match }: Moment<SetIMig>): string | undefined {
    if (match.result || !this.context.canPlay) return undefined;
    return this.odds.hidden ? PROMPT[lang] : `${sayOdds(this.hint())}. ${PROMPT[lang]}`;
  }

  score(): string | undefined {
    const { voice } = this.context;
    if (!this.moment || voice.options.hands === 1) return undefined;
    const [player, bank] = this.moment.match.view.score;
    return `${HANDS_WON[lang]}: ${nameSeat(texts, 0, voice)} ${player} – ${bank} ${nameSeat(texts, 1, voice)}`;
  }

  focus(): void {
    this.drawButton.focus({ preventScroll: true });
  }

  dispose(): void {
    this.dealing = undefined;
  }

  private catchUp(): void {
    this.dealing = undefined;
    this.draw(feltAfter(this.moment?.history ?? []));
  }

  private draw({ hand, cards, score, stood, settled, previous }: Felt): void {
    const { voice, canPlay } = this.context;
    const deciding = !stood && !settled && !this.dealing;
    for (const seat of SEATS) this.places[seat].show(nameSeat(texts, seat, voice), cards[seat], score[seat]);
    if (voice.options.hands > 1) fill(this.handNumber, ...texts.event({ type: "hand", hand }, voice));
    fill(this.call, settled && h("span", { class: settled.winner ? "lost" : "won" }, words[settled.reason]));
    fill(this.previous, ...(previous ? drawPrevious(previous) : []));
    set(this.element, { "aria-busy": Boolean(this.dealing) });
    set(this.controls, { hidden: !canPlay || (!this.dealing && Boolean(this.moment?.match.result)) });
    if (deciding && canPlay) fill(this.odds, ...drawOdds(this.hint()));
  }

  private hint(): Hint {
    return advise(this.context.voice.options.deck, this.moment?.match.view.cards[0] ?? []);
  }

  private toggleOdds(): void {
    const on = this.odds.hidden === true;
    this.showOdds(on);
    saveForTab(`odds.${this.context.ticket.id}`, on);
    if (on) announce(sayOdds(this.hint()));
  }

  private showOdds(on: boolean): void {
    this.odds.hidden = !on;
    set(this.oddsButton, { "aria-pressed": on });
  }

  /** A press while cards are still being dealt only hurries them: nobody plays a hand unseen. */
  private move(type: Move["type"]): void {
    if (isSecondClick()) return;
    if (this.dealing) this.catchUp();
    else if (!this.moment?.match.result) this.context.move({ type });
  }

  private async leave(): Promise<void> {
    if (isSecondClick()) return;
    const agreed = await askFirst({ ...words.leaveQuestion, action: words.leave });
    if (agreed) await this.context.move({ type: "finish" }, { anytime: true });
  }

  private moveButton(type: keyof typeof KEYS, look?: string): HTMLElement {
    const key = KEYS[type];
    const element = button(words[type], () => this.move(type), look);
    element.append(h("kbd", { "aria-hidden": true }, key));
    return set(element, { "aria-keyshortcuts": key });
  }
}

function pauseAfter({ type }: MatchEvent<SetIMig>): number {
  return PAUSES_MS[type as keyof typeof PAUSES_MS] ?? 0;
}

function playSoundOf(event: MatchEvent<SetIMig>): void {
  if (event.type === "card") playSound(event.total > LIMIT ? "bust" : "card");
  if (event.type === "settled" && event.winner === 0) playSound("coin");
}

function drawPrevious({ cards, totals, winner, reason }: SettledHand): HTMLElement[] {
  const rows = [1, 0] as const;
  return [
    h("p", {}, words.lastHand, h("b", { class: winner ? "lost" : "won" }, words[reason])),
    ...rows
      .filter((seat) => cards[seat].length > 0)
      .map((seat) => h("div", {}, h("b", {}, withHalves(totals[seat])), ...cards[seat].map(drawCard))),
  ];
}

function rows({ move, draw, stand, bust }: Hint): [label: string, chance: number, best: boolean][] {
  return [
    [words.ifDraw, draw, move.type === "draw"],
    [words.ifStand, stand, move.type === "stand"],
    [words.goOver, bust, false],
  ];
}

function drawOdds(hint: Hint): HTMLElement[] {
  return rows(hint).map(([label, chance, best]) =>
    h(
      "li",
      { class: best && "best", style: { "--filled": chance } },
      h("span", {}, label),
      h("b", {}, percent(chance, lang), best && h("mark", {}, words.best)),
    ),
  );
}

function sayOdds(hint: Hint): string {
  return rows(hint)
    .map(([label, chance]) => `${label}: ${percent(chance, lang)}`)
    .join(". ");
}
