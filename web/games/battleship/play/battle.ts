import type { MatchEvent } from "../../../../engine/game.ts";
import { type BySeat, bySeat, otherSeat, SEATS, type Seat, withSeat } from "../../../../engine/seat.ts";
import { type Shot, withShot } from "../../../../games/battleship/model/marks.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { volleysIn } from "../../../../games/battleship/model/volleys.ts";
import { tellBySalvo } from "../../../../games/battleship/texts.ts";
import type { Match, Presence } from "../../../../worker/api/contract.ts";
import type { Moment, SceneContext } from "../../../match/game-page.ts";
import { fill, h, set } from "../../../ui/dom.ts";
import { pause } from "../../../ui/feedback.ts";
import type { Waters } from "../board/board.ts";
import { describeLearning } from "./captions.ts";
import { Controls } from "./controls.ts";
import type { Salvo } from "./salvo.ts";
import { Side } from "./side.ts";
import { Status } from "./status.ts";
import { words } from "./words.ts";

/** Two boards stand side by side if each can have cells of this width, and its frame. */
const ROOMY_CELL_PX = 26;
const FRAME_PX = 60;
const NARROWEST_PAIR_PX = 640;
/** A phone on its side has the height for one board and nothing above it. */
const LOW_SCREEN = "(height < 30rem)";

/** The firing phase: both sides, whose turn it is, and the player's controls. */
export class Battle {
  readonly element: HTMLElement;
  readonly sides: BySeat<Side>;
  readonly controls?: Controls;
  private readonly enemy: Seat;
  private readonly status: Status;
  private readonly learning = h("p", { class: "learning" });
  private readonly resizing: ResizeObserver;
  private moment?: Moment<Battleship>;

  /** `Marking` is loaded only for a player of Salvo. */
  constructor(
    private readonly context: SceneContext<Battleship>,
    Marking?: typeof Salvo,
  ) {
    const { voice, canPlay } = context;
    const enemy = otherSeat(voice.viewer ?? 0);
    this.enemy = enemy;
    this.status = new Status(context);
    this.sides = bySeat(
      (seat) =>
        new Side(seat, voice, {
          pick: (cell) => seat === enemy && this.controls?.pick(cell),
          enlarge: () => {
            this.enlarge(seat);
            this.sides[seat].board.focus(undefined, { preventScroll: true });
            this.sides[seat].element.scrollIntoView({ block: "nearest" });
          },
        }),
    );
    const target = { seat: enemy, board: this.sides[enemy].board, enlarge: () => this.enlarge(enemy) };
    if (canPlay)
      this.controls = new Controls(context, target, Marking && new Marking(context, enemy, target.board));
    this.element = h(
      "div",
      { class: "battle", style: { "--size": voice.options.size } },
      this.status.element,
      this.sides[enemy].element,
      this.controls?.element,
      this.sides[otherSeat(enemy)].element,
      this.learning,
    );
    this.enlarge(enemy);
    const pairWidth = Math.max(2 * (voice.options.size * ROOMY_CELL_PX + FRAME_PX), NARROWEST_PAIR_PX);
    this.resizing = new ResizeObserver(() =>
      this.element.classList.toggle(
        "single",
        this.element.clientWidth < pairWidth || matchMedia(LOW_SCREEN).matches,
      ),
    );
    this.resizing.observe(this.element);
  }

  /** The controls get the moment at once. Only the picture is paced, and a newer moment cuts that short. */
  async show(moment: Moment<Battleship>): Promise<void> {
    const { match, events, history } = moment;
    const before = this.moment?.match.view.boards;
    this.moment = moment;
    this.controls?.show(match);

    const beats = before ? beatsOf(before, moment) : [];
    for (const [index, beat] of beats.entries()) {
      const next = beats[index + 1];
      const more = next || match.result;
      const turn = more ? (next ?? beat).shot.seat : match.turn;
      this.draw({ ...match, turn, result: null }, beat.boards, beat.history);
      this.sides[otherSeat(beat.shot.seat)].land(beat.shot);
      if (more) await pause(beat.milliseconds);
      if (this.moment !== moment) return;
    }
    this.draw(match, match.view.boards, history);
    const won = events.length > 0 && match.result?.winner === otherSeat(this.enemy);
    if (won && this.context.canPlay) this.sides[this.enemy].proclaim(words.victory, "victory");
  }

  tell(events: MatchEvent<Battleship>[], describe: (event: MatchEvent<Battleship>) => string): string[] {
    const { voice } = this.context;
    return voice.options.salvo ? tellBySalvo(events, voice, describe) : events.map(describe);
  }

  presence(presence: Presence): void {
    const { options, viewer } = this.context.voice;
    this.status.presence(presence);
    if (options.opponent === "cpu") return;
    for (const seat of SEATS) if (seat !== viewer) this.sides[seat].presence.show(presence.connected[seat]);
  }

  /** Where there is room for one large board, only the viewer's own action chooses it. */
  enlarge(large: Seat): void {
    for (const seat of SEATS) this.sides[seat].element.classList.toggle("minor", seat !== large);
  }

  /** The clock is at the top of the page, wherever the player had scrolled to while waiting. */
  focus(): void {
    this.sides[this.enemy].board.focus(undefined, { preventScroll: true });
    scrollTo(0, 0);
  }

  dispose(): void {
    this.moment = undefined;
    this.status.dispose();
    this.resizing.disconnect();
  }

  private draw(match: Match<Battleship>, boards: BySeat<Waters>, history: MatchEvent<Battleship>[]): void {
    const { canPlay, voice } = this.context;
    const hasFired = history.some((event) => event.type === "shot" && event.seat === voice.viewer);
    this.status.show(match, hasFired);
    if (this.controls) this.controls.element.hidden = Boolean(match.result);
    fill(this.learning, canPlay && describeLearning(match));
    for (const seat of SEATS) {
      const side = this.sides[seat];
      side.draw(boards[seat], history);
      if (voice.options.opponent === "friend") side.showMissedTurns(match.view.missedTurns[seat]);
      set(side.element, { "data-under-fire": match.turn === otherSeat(seat) });
    }
    const live = this.moment?.match;
    set(this.sides[this.enemy].element, { "data-armed": canPlay && live?.turn === voice.viewer });
  }
}

const BEAT_MS = 650;
const SINKING_BEAT_MS = 1000;
/** More shots than this are a catching up after an absence, which nobody wants to sit through. */
const MAX_PACED_SHOTS = 12;
const MAX_PACED_SALVOS = 2;
const MAX_SALVO_SHOTS = 40;
/** A salvo's shots ripple across the board in this time, however many they are. */
const SALVO_MS = 800;

/** The table just after one shot of an update. */
interface Beat {
  shot: Shot & { seat: Seat };
  boards: BySeat<Waters>;
  history: MatchEvent<Battleship>[];
  /** How long it takes to follow. */
  milliseconds: number;
}

/** Splits an update, such as a shot and the CPU's answer, into its shots. */
function beatsOf(before: BySeat<Waters>, { match, events, history }: Moment<Battleship>): Beat[] {
  const volleys = volleysIn(events, match.options);
  const timed = volleys.flatMap((shots) =>
    shots.map((shot) => ({ shot, milliseconds: beatOf(shot, shots) })),
  );
  const isCatchingUp = match.options.salvo
    ? volleys.length > MAX_PACED_SALVOS || timed.length > MAX_SALVO_SHOTS
    : timed.length > MAX_PACED_SHOTS;
  if (isCatchingUp) return [];
  let boards = before;
  return timed.map(({ shot, milliseconds }) => {
    const target = otherSeat(shot.seat);
    const { marks, ships } = boards[target];
    const afloat = ships.filter(({ cells }) => !shot.ship || !cells.includes(shot.cell));
    boards = withSeat(boards, target, {
      marks: withShot(marks, shot),
      ships: afloat.concat(shot.ship ?? []),
    });
    return { shot, boards, history: history.slice(0, shot.seq), milliseconds };
  });
}

function beatOf(shot: Shot, volley: Shot[]): number {
  if (shot !== volley.at(-1)) return SALVO_MS / volley.length;
  return volley.some(({ ship }) => ship) ? SINKING_BEAT_MS : BEAT_MS;
}
