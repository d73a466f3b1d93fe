// Steps through a run's matches on the boards, beside all that the bot was told and printed.
import { otherSeat, SEATS, type Seat } from "../../engine/seat.ts";
import { blankMarks, resolveShot, withShot } from "../../games/battleship/model/marks.ts";
import { YOUR_FLEET } from "../../games/battleship/model/names.ts";
import { BoardGrid } from "../games/battleship/board/board.ts";
import { openDialog } from "../ui/dialog.ts";
import { fill, h, iconButton, set } from "../ui/dom.ts";
import { lang } from "../ui/language.ts";
import type { Challenge, Exchange, PlayedMatch } from "./challenge.ts";
import { words } from "./report-words.ts";

const LOOKS = { ">": "told", "<": "answered", "!": "noted" };

export function openViewer(outcome: Challenge): void {
  const viewer = new Viewer(outcome);
  openDialog(words.against(outcome.boss), viewer.element).classList.add("viewer");
  viewer.open();
}

/** A step is one shot by either side, with the lines that led to it. The first is the placing. */
function splitIntoSteps(exchanges: Exchange[]): Exchange[][] {
  const steps: Exchange[][] = [[]];
  for (const exchange of exchanges) {
    const [mark, line] = exchange;
    if (mark === ">" && /^(fire|enemy) /.test(line)) steps.push([]);
    steps.at(-1)?.push(exchange);
  }
  return steps;
}

class Viewer {
  readonly element: HTMLElement;
  private readonly boards: BoardGrid[];
  private readonly choice: HTMLSelectElement;
  private readonly slider = h("input", {
    type: "range",
    "aria-label": words.shot,
    oninput: () => this.show(this.slider.valueAsNumber),
  });
  private readonly caption = h("p", { class: "visually-hidden", "aria-live": "polite" });
  private readonly place = h("b");
  private readonly lines = h("div", {
    class: "lines",
    role: "group",
    tabindex: 0,
    "aria-label": words.lines,
  });
  private steps: Exchange[][] = [];
  private step = 0;

  constructor(private readonly outcome: Challenge) {
    const { played, failure } = outcome;
    const titles = [YOUR_FLEET[lang], words.bossFleet];
    this.boards = titles.map((title) => new BoardGrid((played[0] as PlayedMatch).match.rules.size, title));
    const options = played.map(({ match }, index) => {
      const result = match.winner === 0 ? words.won : words.lostIn;
      const isFoul = failure && index === played.length - 1;
      return h("option", {}, `${index + 1}: ${isFoul ? words.foul : result(match.shotsBy(0))}`);
    });
    this.choice = h("select", { onchange: () => this.load(0) }, ...options);
    const side = (seat: Seat): HTMLElement =>
      h("div", {}, h("h3", {}, titles[seat]), h("div", { class: "frame" }, this.boards[seat]?.element));
    this.element = h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "replay-controls" },
        h(
          "div",
          { class: "row" },
          h("label", {}, `${words.match} `, this.choice),
          iconButton("back", words.back, () => this.show(this.step - 1)),
          iconButton("next", words.next, () => this.show(this.step + 1)),
          this.slider,
          this.place,
        ),
      ),
      h(
        "div",
        { class: "sides" },
        side(1),
        h("div", { class: "talk" }, h("h3", {}, words.lines), this.lines, h("small", {}, words.key)),
        side(0),
      ),
      this.caption,
    );
  }

  /** On the foul, or else on the first match that was lost. */
  open(): void {
    const { played, failure } = this.outcome;
    const firstLost = played.findIndex(({ match }) => match.winner !== 0);
    this.choice.selectedIndex = failure ? played.length - 1 : Math.max(0, firstLost);
    this.load(failure ? Number.POSITIVE_INFINITY : 0);
    this.slider.focus();
  }

  private get played(): PlayedMatch {
    return this.outcome.played[this.choice.selectedIndex] as PlayedMatch;
  }

  private load(step: number): void {
    this.steps = splitIntoSteps(this.played.exchanges);
    this.slider.max = `${this.steps.length - 1}`;
    this.show(Math.min(step, this.steps.length - 1));
  }

  private show(step: number): void {
    const latest = this.steps[step];
    if (!latest) return;
    this.step = step;
    const place = `${step} / ${this.steps.length - 1}`;
    set(this.slider, { "aria-valuetext": place }).valueAsNumber = step;
    fill(this.place, place);
    fill(this.caption, latest.map(([, line]) => line).join(". "));
    for (const seat of SEATS) this.drawWaters(seat);
    const drawLine = ([mark, line]: Exchange): HTMLElement =>
      h("div", { class: LOOKS[mark] }, `${mark} ${line}`);
    fill(this.lines, ...this.steps.slice(0, step + 1).map((lines) => h("div", {}, ...lines.map(drawLine))));
    this.lines.scrollTop = this.lines.scrollHeight;
  }

  private drawWaters(seat: Seat): void {
    const { match } = this.played;
    const board = this.boards[seat] as BoardGrid;
    const ships = match.fleetOf(seat);
    const shots = match.moves.flatMap(({ seat, move }) => (move.type === "fire" ? { seat, ...move } : []));
    const cells = shots
      .slice(0, this.step)
      .flatMap((shot) => (shot.seat === otherSeat(seat) ? shot.cell : []));
    let marks = blankMarks(board.size);
    for (const [index, cell] of cells.entries()) {
      marks = withShot(
        marks,
        resolveShot(ships, cell, (part) => cells.slice(0, index).includes(part)),
      );
    }
    board.draw({ marks, ships });
    for (const cell of board.cells) cell.classList.toggle("latest", cell.dataset.cell === cells.at(-1));
  }
}
