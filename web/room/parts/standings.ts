import { onPodium } from "../../../client/rooms.ts";
import { decimal } from "../../../words/numbers.ts";
import { labelPlayer } from "../../../words/players.ts";
import { plural } from "../../../words/plural.ts";
import { STATUS_NAMES } from "../../../words/rooms.ts";
import { describeMatch, explainTieBreak } from "../../../words/standings.ts";
import type { Member, Room } from "../../../worker/api/contract.ts";
import { fill, h, set } from "../../ui/dom.ts";
import { lang, translated } from "../../ui/language.ts";
import { KeyedList, onChange, type Row } from "./keyed-list.ts";
import { nameTag, type ShownMember, unseen, withSharedStarts } from "./names.ts";
import { words as shared } from "./words.ts";

const NAMES_A_STEP = 3;

const words = translated({
  en: {
    unit: (points: number): string => plural("en", points, "point", "points"),
    manage: "Manage",
    podium: "Podium",
  },
  es: {
    unit: (points) => plural("es", points, "punto", "puntos"),
    manage: "Gestionar",
    podium: "Podio",
  },
  ca: {
    unit: (points) => plural("ca", points, "punt", "punts"),
    manage: "Gestiona",
    podium: "Podi",
  },
});

type Entry = ShownMember & { own: boolean };

export function describePoints(points: number): string {
  return `${decimal(points)} ${words.unit(points)}`;
}

/** The members: their names as they join, and then their places. With `manage`, each is a button. */
export class Standings {
  readonly element = h("ol", { class: "standings", tabindex: 0 });
  /** What explains the ranks: the tie-break, and the results that the host has changed. */
  readonly notes = h("div", { class: "standings-notes", tabindex: 0 });
  private readonly list = new KeyedList<Entry>(this.element, () => this.makeRow());

  constructor(private readonly manage?: (member: Member) => void) {}

  /** Lists the places from `from`, counted from 0, up to `to`. */
  show({ members, matches, you, round, pairing }: Room, from?: number, to?: number): void {
    set(this.element, {
      "aria-label": round > 0 ? shared.standings : shared.players,
      "data-ranked": round > 0,
    });
    const listed = withSharedStarts(members).slice(from, to);
    this.list.show(listed.map((member) => ({ ...member, own: member.id === you })));
    const decisions = matches
      .filter(({ overruled }) => overruled)
      .map((match) => describeMatch(match, members, lang));
    const notes = [explainTieBreak(pairing, lang), ...decisions].map((note) => h("p", {}, note));
    fill(this.notes, ...notes).hidden = round === 0;
  }

  private makeRow(): Row<Entry> {
    const { manage } = this;
    let shown: Member;
    const line = manage
      ? h("button", { type: "button", title: words.manage, onclick: () => manage(shown) })
      : h("div");
    const element = h("li", {}, line);
    const show = (member: Entry): void => {
      const { rank, points, buchholz, status, own } = member;
      shown = member;
      set(element, { "data-status": status, "aria-current": own || undefined });
      fill(
        line,
        h("span", { class: "rank" }, `${rank} `),
        nameTag(member),
        status !== "present" && h("small", {}, ` ${STATUS_NAMES[status][lang]}`),
        h("b", { class: "points" }, ` ${decimal(points)}`, unseen(` ${words.unit(points)}`)),
        h("small", { class: "buchholz", title: "Buchholz" }, unseen(", Buchholz"), ` ${decimal(buchholz)}`),
        manage && unseen(`. ${words.manage}`),
      );
    };
    return { element, show: onChange(show) };
  }
}

export function podium(room: Room): HTMLElement {
  const steps = [1, 2, 3].flatMap((place) => {
    const on = onPodium(room, place);
    const [first] = on;
    if (!first) return [];
    const names = on.slice(0, NAMES_A_STEP).map((member) => h("bdi", {}, labelPlayer(member, lang)));
    const more = on.length > NAMES_A_STEP && h("span", {}, `+${on.length - NAMES_A_STEP}`);
    const block = h("p", {}, h("b", {}, `${place} `), describePoints(first.points));
    return h("li", { "data-place": place }, ...names, more, block);
  });
  return h("ol", { class: "podium", "aria-label": words.podium }, ...steps);
}
