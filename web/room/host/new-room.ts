import type { Answer } from "../../../client/http.ts";
import { type Bounds, matchMinutes, roundsMinutes } from "../../../games/battleship/model/length.ts";
import type { Options } from "../../../games/battleship/model/options.ts";
import { texts } from "../../../games/battleship/texts.ts";
import { CONTEST_OPTIONS, ROOM_DEFAULTS, roundsFor } from "../../../games/contests.ts";
import { PAIRING_NAMES } from "../../../words/rooms.ts";
import type { Pairing, RoomRequest } from "../../../worker/api/contract.ts";
import { roomApi } from "../../api/live-room.ts";
import { optionsForm } from "../../games/battleship/options/form.ts";
import { openAsHost } from "../../storage/rooms.ts";
import { fill, h, set } from "../../ui/dom.ts";
import { choiceField, textField } from "../../ui/fields.ts";
import { openForm } from "../../ui/form-dialog.ts";
import { lang } from "../../ui/language.ts";
import { words as shared } from "../parts/words.ts";
import { words } from "./new-room-words.ts";

const PAIRINGS = Object.keys(words.pairings) as Pairing[];
const USUAL = { players: 30, minutes: 20, breakSeconds: 15, waitSeconds: 15 };

/** Asks what room to make, with how long each pairing would take, and opens its projector. */
export function askRoom(): void {
  const name = textField(words.name, { "data-field": "name" });
  const pairing = choiceField<Pairing>(
    words.pairing,
    PAIRINGS.map((kind) => [kind, ""]),
    "swiss",
  );
  const estimates = PAIRINGS.map((kind, place) => {
    const estimate = h("small");
    const label = pairing.element.querySelectorAll("label")[place];
    label?.append(
      h("span", {}, h("b", {}, `${PAIRING_NAMES[kind][lang]}. `), `${words.pairings[kind]} `, estimate),
    );
    return { kind, estimate };
  });
  pairing.element.classList.add("pairings");
  const players = numberField(words.players, { min: 2, value: USUAL.players }, words.playersNote);
  const rounds = numberField(words.rounds, { min: 1, placeholder: words.asNeeded, "data-field": "rounds" });
  const minutes = numberField(words.minutes, { min: 1, value: USUAL.minutes, "data-field": "minutes" });
  const pause = numberField(words.pause, { min: 0, value: USUAL.breakSeconds, "data-field": "breakSeconds" });
  const wait = numberField(
    words.wait,
    { min: 0, value: USUAL.waitSeconds, "data-field": "waitSeconds" },
    words.waitNote,
  );
  const rules = optionsForm({ ...ROOM_DEFAULTS, ...CONTEST_OPTIONS }, { arranged: true });
  const summary = h("span");
  const details = h(
    "details",
    { "data-field": "options" },
    h("summary", {}, h("b", {}, `${words.rules}: `), summary),
    rules.element,
  );
  // A browser cannot point at a fault in a field that is folded away.
  details.addEventListener("invalid", () => set(details, { open: true }), true);
  const caution = h("small");

  const describe = (kind: Pairing, options: Options): string => {
    if (kind === "arena")
      return words.inArena(minutes.value() ?? USUAL.minutes, rounded(matchMinutes(options)));
    const count = roundsFor(kind, players.value() ?? USUAL.players, rounds.value() || undefined);
    return words.inRounds(count, rounded(roundsMinutes(options, count, pause.value() ?? USUAL.breakSeconds)));
  };
  const update = (): void => {
    const isArena = pairing.value() === "arena";
    rounds.offer(!isArena);
    pause.offer(!isArena);
    minutes.offer(isArena);
    wait.offer(isArena);
    const options = rules.read() as Options | undefined;
    if (!options) return;
    fill(summary, texts.summary(options, lang, "room"));
    fill(caution, words.assumed, options.turnSeconds === 0 && ` ${words.noClock}`);
    for (const { kind, estimate } of estimates) fill(estimate, describe(kind, options));
  };
  update();

  const read = (): RoomRequest | undefined => {
    const options = rules.read();
    if (!options) set(details, { open: true });
    const timing =
      pairing.value() === "arena"
        ? { minutes: minutes.value(), waitSeconds: wait.value() }
        : { rounds: rounds.value(), breakSeconds: pause.value() };
    return options && { name: name.value(), pairing: pairing.value(), ...timing, options };
  };
  const numbers = h(
    "div",
    { class: "numbers" },
    players.element,
    rounds.element,
    minutes.element,
    pause.element,
    wait.element,
  );
  openForm({
    title: shared.hostRoom,
    action: words.create,
    fields: h(
      "div",
      { class: "stack new-room", oninput: update },
      name.element,
      pairing.element,
      numbers,
      details,
      caution,
    ),
    read,
    send: makeRoom,
    draft: "room",
  });
}

async function makeRoom(request: RoomRequest): Promise<Answer<unknown>> {
  const answer = await roomApi.create(request);
  if (answer.ok) openAsHost(answer.value.room, answer.value.token);
  return answer;
}

interface NumberField {
  element: HTMLElement;
  /** Nothing if it is empty. */
  value(): number | undefined;
  offer(applies: boolean): void;
}

function numberField(label: string, attributes: Record<string, unknown>, note?: string): NumberField {
  const { element, input } = textField(label, { type: "number", ...attributes }, note);
  return {
    element,
    value: () => (input.value === "" ? undefined : input.valueAsNumber),
    offer(applies) {
      element.hidden = !applies;
      input.disabled = !applies;
    },
  };
}

function rounded(span: Bounds): string {
  const whole = span.map((minutes) => Math.max(Math.round(minutes), 1));
  return [...new Set(whole)].join("–");
}
