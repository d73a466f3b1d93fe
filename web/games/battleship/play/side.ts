import type { MatchEvent, Voice } from "../../../../engine/game.ts";
import { nameSeat } from "../../../../engine/narrator.ts";
import type { Seat } from "../../../../engine/seat.ts";
import { squareOf } from "../../../../games/battleship/model/cells.ts";
import { boardRules, type ShipKind } from "../../../../games/battleship/model/fleet.ts";
import { SHOT_RESULTS, type Shot } from "../../../../games/battleship/model/marks.ts";
import { AFLOAT, RESULT_NAMES, shipName, YOUR_FLEET } from "../../../../games/battleship/model/names.ts";
import { MISSED_TURNS_TO_FORFEIT } from "../../../../games/battleship/model/options.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { volleysIn } from "../../../../games/battleship/model/volleys.ts";
import { texts } from "../../../../games/battleship/texts.ts";
import { button, fill, h, set } from "../../../ui/dom.ts";
import { prefersStillness } from "../../../ui/feedback.ts";
import { lang } from "../../../ui/language.ts";
import { playSound } from "../../../ui/sound.ts";
import { BoardGrid, type Waters } from "../board/board.ts";
import { drawShip, isSunk } from "../board/ship.ts";
import { PresenceBadge } from "./captions.ts";
import { words } from "./words.ts";

interface SideListeners {
  pick?(cell: string): void;
  enlarge(): void;
}

/** One seat's waters: the board, the latest shot at it, and what is left of the fleet. */
export class Side {
  readonly element: HTMLElement;
  readonly board: BoardGrid;
  private readonly inventory: Inventory;
  private readonly heading = h("h2");
  private readonly enlarger: HTMLElement;
  private readonly report = h("p", { class: "last-shot" });
  readonly presence = new PresenceBadge();
  private readonly warning = h("small", { class: "warning" });
  private readonly frame: HTMLElement;
  private latest: HTMLElement[] = [];

  constructor(
    private readonly seat: Seat,
    private readonly voice: Voice<Battleship>,
    { pick, enlarge }: SideListeners,
  ) {
    const { viewer, options } = voice;
    // A spectator looks on from the first seat.
    const own = seat === (viewer ?? 0);
    this.board = new BoardGrid(options.size, this.title(), { pick });
    this.inventory = new Inventory(boardRules(options).fleet);
    this.enlarger = button(h("span", {}, words.enlarge), enlarge, "enlarge");
    this.frame = h("div", { class: "frame" }, this.board.element, this.enlarger);
    this.element = h(
      "section",
      { class: `side ${own ? "own" : "enemy"}`, "data-seat": seat },
      h("div", { class: "side-head" }, this.heading, this.presence.element, this.report),
      this.frame,
      this.inventory.element,
      this.warning,
    );
  }

  draw(waters: Waters, history: MatchEvent<Battleship>[]): void {
    const { viewer, options } = this.voice;
    this.board.draw(waters, !options.touching && this.seat !== viewer);
    this.inventory.draw(waters);
    this.drawTitle();

    const last = history.findLast(
      (event) => (event.type === "shot" || event.type === "timeout") && event.seat !== this.seat,
    );
    const latest = volleysIn(history, options).findLast((shots) => shots.at(-1) === last) ?? [];
    const best = SHOT_RESULTS.findLast((result) => latest.some((shot) => shot.result === result));
    set(this.report, { "data-result": best ?? last?.type });
    fill(this.report, best ? describeVolley(latest) : last && words.outOfTime);
    for (const cell of this.latest) cell.classList.remove("latest");
    this.latest = latest.map(({ cell }) => this.board.cell(cell));
    for (const cell of this.latest) cell.classList.add("latest");
  }

  /** The splash, the blast or the sinking. */
  land(shot: Shot): void {
    playSound(shot.result);
    this.board.reveal(shot.cell);
    flash(this.board.cell(shot.cell), h("i", { class: `impact ${shot.result}` }));
    if (!shot.ship) return;
    this.board.picture(shot.ship).classList.add("sinking");
    // The stamp keeps clear of the ship that is going down.
    this.proclaim(describeResult(shot), squareOf(shot.cell).row < this.board.size / 2 ? "low" : "high");
  }

  /** Stamps a few words over the board for a moment. */
  proclaim(text: string, look: "high" | "low" | "victory"): void {
    this.frame.querySelector(".stamp")?.remove();
    flash(this.frame, h("p", { class: `stamp ${look}`, "aria-hidden": true }, text));
  }

  showMissedTurns(turns: number): void {
    fill(this.warning, turns > 0 && words.missed(turns, MISSED_TURNS_TO_FORFEIT));
  }

  private title(): string {
    const { seat, voice } = this;
    if (seat === voice.viewer) return YOUR_FLEET[lang];
    const player = voice.players?.[seat];
    return voice.viewer === null || player?.name || player?.bot
      ? nameSeat(texts, seat, voice)
      : words.enemyFleet;
  }

  /** A player can take a name, or lose it, at any moment. */
  private drawTitle(): void {
    const title = this.title();
    fill(this.heading, title);
    this.board.element.querySelector("[role=grid]")?.setAttribute("aria-label", title);
    set(this.enlarger, { "aria-label": `${words.enlarge}: ${title}` });
  }
}

function describeVolley(shots: Shot[]): string {
  const [shot] = shots;
  if (shot && shots.length === 1) return `${shot.cell}: ${describeResult(shot)}`;
  const hits = shots.filter(({ result }) => result !== "miss").length;
  return words.salvoHits(hits, shots.length);
}

function describeResult({ result, ship }: Shot): string {
  return RESULT_NAMES[result][lang] + (ship ? `, ${shipName(ship.name, lang)}` : "");
}

/** Adds an element for as long as its animation lasts. */
function flash(parent: HTMLElement, effect: HTMLElement): void {
  if (prefersStillness()) return;
  parent.append(set(effect, { onanimationend: () => effect.remove() }));
}

/** Each kind of ship in a fleet, with its length and how many are still afloat. */
class Inventory {
  readonly element: HTMLElement;
  private readonly rows: { kind: ShipKind; item: HTMLElement; tally: HTMLElement }[];

  constructor(fleet: ShipKind[]) {
    this.rows = fleet.map((kind) => {
      const tally = h("b");
      const item = h(
        "li",
        { title: shipName(kind.name, lang) },
        drawShip(kind.name, kind.size),
        h("span", { class: "kind" }, shipName(kind.name, lang)),
        h(
          "span",
          { class: "length" },
          h("span", { class: "visually-hidden" }, words.length),
          ` ${kind.size}`,
        ),
        tally,
        h("span", { class: "visually-hidden" }, AFLOAT[lang]),
      );
      return { kind, item, tally };
    });
    this.element = h("ul", { class: "inventory" }, ...this.rows.map(({ item }) => item));
  }

  /** Counted from the waters as drawn, so it never runs ahead of a shot that is being paced. */
  draw({ ships, marks }: Waters): void {
    const wrecks = ships.filter((ship) => isSunk(ship, marks));
    for (const { kind, item, tally } of this.rows) {
      const afloat = kind.count - wrecks.filter(({ name }) => name === kind.name).length;
      fill(tally, `${afloat}/${kind.count}`);
      set(item, { "data-sunk": afloat === 0 });
    }
  }
}
