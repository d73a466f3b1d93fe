import type { Chance, Stream } from "../../engine/chance.ts";
import type { MoveContext, Step } from "../../engine/game.ts";
import { type Outcome, ok, type Refused } from "../../engine/outcome.ts";
import type { Seat } from "../../engine/seat.ts";
import { PLAYER } from "../../engine/solo.ts";
import { MAX_CASTS, MAX_WEAPONS, type Mode, type Options, SLOTS } from "./options.ts";
import {
  badScript,
  noCastsLeft,
  noRoomForWeapon,
  noSuchWeapon,
  scriptDoesNotFit,
  simpleHasOneWeapon,
} from "./refusals.ts";
import {
  afterCast,
  type Cast,
  isPossible,
  LOSS_ONE_IN,
  missingSpells,
  SPELL_POINTS,
  type Spell,
} from "./spells.ts";
import type { Enchant, Event, Item, Move, State, View } from "./types.ts";
import { tidy, type Weapon } from "./weapon.ts";

export function setup(options: Options): Step<Enchant> {
  const rack = options.weapons.map((weapon) => ({ weapon, enchantments: [] }));
  return { state: { options, rack, casts: 0 }, events: [] };
}

export function apply(state: State, _seat: Seat, move: Move, context: MoveContext): Outcome<Step<Enchant>> {
  switch (move.type) {
    case "enchant":
      return enchant(state, move.weapon ?? 0, context.chance);
    case "add":
      return add(state, move.weapon);
    case "finish":
      return ok({ state, events: [], result: { winner: null, reason: "finished" } });
  }
}

/** Stored matches depend on the order of these draws, so it never changes. */
function drawCast(enchantments: Spell[], stream: Stream): Cast {
  if (enchantments.length > 0 && stream.below(LOSS_ONE_IN) === 0) return "lose";
  const missing = missingSpells(enchantments);
  return missing[stream.below(missing.length)] as Spell;
}

function enchant({ options, rack, casts }: State, index: number, chance: Chance): Outcome<Step<Enchant>> {
  const held = rack[index];
  if (!held) return noSuchWeapon(index, rack.length);
  if (casts >= MAX_CASTS) return noCastsLeft();
  const { weapon, enchantments: before } = held;
  const cast = options.script?.[casts] ?? drawCast(before, chance(`cast/${casts}`));
  if (!isPossible(cast, before)) return scriptDoesNotFit(cast, casts);

  const enchantments = afterCast(before, cast, SLOTS[options.mode]);
  const change = { seat: PLAYER, weapon: index, item: makeItem(weapon, enchantments, options.mode) } as const;
  const latest = before.at(-1) as Spell;
  const replaced = enchantments.length === before.length ? { replaced: latest } : {};
  const event: Event =
    cast === "lose"
      ? { type: "lost", ...change, spell: latest }
      : { type: "enchanted", ...change, spell: cast, ...replaced };
  return ok({
    state: { options, rack: rack.with(index, { weapon, enchantments }), casts: casts + 1 },
    events: [event],
  });
}

function add(state: State, weapon: Weapon): Outcome<Step<Enchant>> {
  const { options, rack } = state;
  if (options.mode === "simple" || rack.length >= MAX_WEAPONS) return noRoomForWeapon(options.mode);
  return ok({
    state: { ...state, rack: [...rack, { weapon, enchantments: [] }] },
    events: [{ type: "added", seat: PLAYER, weapon: rack.length, item: makeItem(weapon, [], options.mode) }],
  });
}

/** Nothing on the rack is secret, so all viewers see the same. */
export function view({ options, rack, casts }: State): View {
  const weapons = rack.map(({ weapon, enchantments }) => makeItem(weapon, enchantments, options.mode));
  const highest = Math.max(...weapons.map(({ dps }) => dps ?? 0));
  return { weapons, casts, best: weapons.flatMap(({ dps }, index) => (dps === highest ? index : [])) };
}

export function checkOptions({ mode, weapons, script = [] }: Options): Refused | undefined {
  if (mode === "hard") return checkLosses(script);
  return weapons.length > 1 ? simpleHasOneWeapon() : checkOnOneWeapon(script);
}

function checkOnOneWeapon(script: Cast[]): Refused | undefined {
  let enchantments: Spell[] = [];
  for (const [index, cast] of script.entries()) {
    if (!isPossible(cast, enchantments)) return badScript(cast, index);
    enchantments = afterCast(enchantments, cast, SLOTS.simple);
  }
  return undefined;
}

/**
 * In hard mode the player picks the weapon and may add more, so only a loss with nothing left to
 * lose is sure to be wrong. A repeated spell is refused at its cast, if that weapon has it.
 */
function checkLosses(script: Cast[]): Refused | undefined {
  let mostHeld = 0;
  for (const [index, cast] of script.entries()) {
    mostHeld = cast === "lose" ? mostHeld - 1 : Math.min(mostHeld + 1, MAX_WEAPONS * SLOTS.hard);
    if (mostHeld < 0) return badScript(cast, index);
  }
  return undefined;
}

const AGILITY_POINTS_A_SPEED = 10;

/** A weapon with its enchantments and the figures that follow from them. */
export function makeItem(weapon: Weapon, enchantments: Spell[], mode: Mode): Item {
  const baseSpeed = tidy(weapon.speed);
  if (mode === "simple") return { ...weapon, baseSpeed, speed: baseSpeed, enchantments };
  const agility = enchantments.includes("agility") ? SPELL_POINTS : 0;
  const speed = tidy(baseSpeed + agility / AGILITY_POINTS_A_SPEED);
  const dps = tidy((weapon.minDamage + weapon.maxDamage) / 2 / speed);
  return { ...weapon, baseSpeed, speed, enchantments, dps };
}
