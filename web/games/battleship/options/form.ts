import type { Seat } from "../../../../engine/seat.ts";
import { MAX_SIZE, MIN_SIZE } from "../../../../games/battleship/model/cells.ts";
import {
  boardRules,
  listShips,
  MAX_SHIPS,
  PRESETS,
  type ShipKind,
} from "../../../../games/battleship/model/fleet.ts";
import { LEVEL_NAMES, shipName } from "../../../../games/battleship/model/names.ts";
import {
  DEFAULT_OPTIONS,
  LEVELS,
  MAX_TURN_SECONDS,
  type Options,
} from "../../../../games/battleship/model/options.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { checkFleet } from "../../../../games/battleship/placement/place.ts";
import type { OptionsForm } from "../../../match/game-page.ts";
import { load, save } from "../../../storage/storage.ts";
import { fill, h, set } from "../../../ui/dom.ts";
import { checkField, choiceField, type Field, textField } from "../../../ui/fields.ts";
import { lang } from "../../../ui/language.ts";
import { drawShip } from "../board/ship.ts";
import { fleetTable } from "./fleet-table.ts";
import { rememberOptions } from "./starts.ts";
import { words } from "./words.ts";

/** Kept apart from the options, so that a match with a preset does not lose it. */
const STORED_FLEET = "battleship.fleet";

/** In an `arranged` match, as a room's is, nobody chooses the opponent or who starts. */
export function optionsForm(
  given: Partial<Options>,
  { arranged, start }: { arranged?: boolean; start?: string | null } = {},
): OptionsForm<Battleship> {
  const current = { ...DEFAULT_OPTIONS, ...given };
  const opponent = labelledChoice(words.opponent, words.opponents, current.opponent);
  const level = choiceField(
    words.level,
    LEVELS.map((name) => [name, LEVEL_NAMES[name][lang]]),
    current.level,
  );
  const levelNote = level.element.appendChild(h("small"));
  level.element.classList.add("levels");
  const fleet = fleetField(current.fleet);
  const size = textField(words.size, { type: "number", min: MIN_SIZE, max: MAX_SIZE, value: current.size });
  const touching = checkField(words.touching, current.touching);
  const shootAgain = checkField(words.shootAgain, current.shootAgain);
  const salvo = checkField(words.salvo, current.salvo ?? false);
  untickOnInput(salvo, shootAgain);
  untickOnInput(shootAgain, salvo);
  const placement = labelledChoice(words.placement, words.placements, current.placement);
  const starters: [Seat, string][] = [
    [0, words.me],
    [1, words.them],
  ];
  const first = choiceField(words.first, starters, current.first);
  const clock = clockField(current.turnSeconds);
  const verdict = h("p", { class: "verdict-line", role: "status" });

  const check = (): Options | undefined => {
    const sharesDevice = start === "together" && opponent.value() === "friend";
    set(clock.element, { hidden: sharesDevice, disabled: sharesDevice });
    const options: Options = {
      size: size.input.valueAsNumber,
      fleet: fleet.value(),
      touching: touching.value(),
      shootAgain: shootAgain.value(),
      turnSeconds: sharesDevice ? 0 : clock.value(),
      opponent: opponent.value(),
      level: level.value(),
      placement: placement.value(),
      first: first.value(),
      ...(salvo.value() && { salvo: true }),
    };
    level.element.hidden = options.opponent !== "cpu";
    fill(levelNote, words.levels[options.level]);
    const fault = findFault(options);
    const text = fault ?? describeFit(options);
    if (text !== verdict.textContent) set(fill(verdict, text), { "data-fault": Boolean(fault) });
    return fault ? undefined : options;
  };
  check();

  const pair = (...parts: HTMLElement[]): HTMLElement => h("div", { class: "pair" }, ...parts);
  return {
    element: h(
      "div",
      { class: "stack options", oninput: check },
      !arranged && opponent.element,
      level.element,
      fleet.element,
      pair(size.element, h("div", {}, touching.element, shootAgain.element, salvo.element)),
      arranged ? placement.element : pair(placement.element, first.element),
      clock.element,
      verdict,
    ),
    read() {
      const options = check();
      if (options && !arranged) rememberOptions(options);
      if (Array.isArray(options?.fleet)) save(STORED_FLEET, options.fleet);
      return options;
    },
  };
}

/** For two rules that cannot be played together. */
function untickOnInput(field: Field<boolean>, other: Field<boolean>): void {
  const box = other.element.querySelector("input") as HTMLInputElement;
  field.element.addEventListener("input", () => {
    box.checked &&= !field.value();
  });
}

function labelledChoice<Value extends string>(
  label: string,
  labels: Record<Value, string>,
  chosen: NoInfer<Value>,
): Field<Value> {
  return choiceField(label, Object.entries(labels) as [Value, string][], chosen);
}

/** A preset, shown as its ships, or the player's own, as a table. */
function fleetField(current: Options["fleet"]): Field<Options["fleet"]> {
  const isPreset = typeof current === "string";
  const choice = labelledChoice(words.fleet, words.fleets, isPreset ? current : "custom");
  const table = fleetTable(isPreset ? (load<ShipKind[]>(STORED_FLEET) ?? PRESETS[current]) : current);
  const parade = h("div", { class: "parade" });
  const value = (): Options["fleet"] => {
    const chosen = choice.value();
    return chosen === "custom" ? table.value() : chosen;
  };
  const show = (): void => {
    const fleet = value();
    const preset = typeof fleet === "string" ? listShips(PRESETS[fleet]) : undefined;
    set(table.element, { hidden: Boolean(preset), disabled: Boolean(preset) });
    set(fill(parade, ...(preset ?? []).map(({ name, size }) => drawShip(name, size))), { hidden: !preset });
  };
  show();
  return {
    element: h("div", { class: "stack", oninput: show }, choice.element, parade, table.element),
    value,
  };
}

function describeFit(options: Options): string {
  const ships = listShips(boardRules(options).fleet);
  const cells = ships.reduce((sum, { size }) => sum + size, 0);
  return words.fits(ships.length, cells, options.size ** 2);
}

const USUAL_CLOCKS: [seconds: number, label: string][] = [
  [0, words.noClock],
  [15, "15 s"],
  [60, "1 min"],
  [300, "5 min"],
  [86_400, "24 h"],
];

/** The usual clocks, and any other as a number of seconds. */
function clockField(current: number): Field<number> {
  const isUsual = USUAL_CLOCKS.some(([seconds]) => seconds === current);
  const choice = choiceField<number | "other">(
    words.clock,
    [...USUAL_CLOCKS, ["other", words.otherClock]],
    isUsual ? current : "other",
  );
  const other = textField(words.seconds, { type: "number", min: 0, max: MAX_TURN_SECONDS, value: current });
  const showOther = (): void => {
    other.element.hidden = choice.value() !== "other";
    set(other.input, { disabled: other.element.hidden });
  };
  showOther();
  set(choice.element, { onchange: () => other.input.scrollIntoView({ block: "nearest" }) });
  return {
    element: h("fieldset", { class: "field", oninput: showOther }, choice.element, other.element),
    value() {
      const chosen = choice.value();
      return chosen === "other" ? other.input.valueAsNumber : chosen;
    },
  };
}

/** The first reason why no match can start with these options, found without asking the server. */
function findFault(options: Options): string | undefined {
  const rules = boardRules(options);
  return (
    outOfRange(words.size, options.size, MIN_SIZE, MAX_SIZE) ??
    outOfRange(words.seconds, options.turnSeconds, 0, MAX_TURN_SECONDS) ??
    rules.fleet.map((kind) => faultOfKind(kind, rules.fleet)).find(Boolean) ??
    (listShips(rules.fleet).length > MAX_SHIPS ? words.tooMany(MAX_SHIPS) : undefined) ??
    checkFleet(rules)?.refusal.detail[lang]
  );
}

function faultOfKind(kind: ShipKind, fleet: ShipKind[]): string | undefined {
  const name = shipName(kind.name, lang);
  if (!name) return words.unnamed;
  if (fleet.some((other) => other !== kind && shipName(other.name, lang) === name))
    return words.repeated(name);
  return (
    outOfRange(`${words.count} (${name})`, kind.count, 1, MAX_SHIPS) ??
    outOfRange(`${words.length} (${name})`, kind.size, 1, MAX_SIZE)
  );
}

function outOfRange(field: string, value: number, min: number, max: number): string | undefined {
  return Number.isInteger(value) && value >= min && value <= max ? undefined : words.range(field, min, max);
}
