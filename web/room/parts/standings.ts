import { decimal } from "../../../words/numbers.ts";
import { labelPlayer } from "../../../words/players.ts";
import { plural } from "../../../words/plural.ts";
import { STATUS_NAMES } from "../../../words/rooms.ts";
import type { Member, Room } from "../../../worker/api/contract.ts";
import { fill, h, set } from "../../ui/dom.ts";
import { lang, translated } from "../../ui/language.ts";
import { KeyedList, onChange, type Row } from "./keyed-list.ts";
import { nameTag, unseen } from "./names.ts";
import { words as shared } from "./words.ts";

const NAMES_A_STEP = 3;

const words = translated({
  en: {
    unit: (points: number): string => plural("en", points, "point", "points"),
    remove: "Remove",
    podium: "Podium",
  },
  es: {
    unit: (points) => plural("es", points, "punto", "puntos"),
    remove: "Sacar",
    podium: "Podio",
  },
  ca: {
    unit: (points) => plural("ca", points, "punt", "punts"),
    remove: "Treu",
    podium: "Podi",
  },
});

type Entry = Member & { own: boolean };

export function describePoints(points: number): string {
  return `${decimal(points)} ${words.unit(points)}`;
}

/** The members: their names as they join, and then their places. With `remove`, each is a button. */
export class Standings {
  readonly element = h("ol", { class: "standings", tabindex: 0 });
  private readonly list = new KeyedList<Entry>(this.element, () => this.makeRow());

  constructor(private readonly remove?: (member: Member) => void) {}

  show({ members, you, round }: Room): void {
    set(this.element, {
      "aria-label": round > 0 ? shared.standings : shared.players,
      "data-ranked": round > 0,
    });
    this.list.show(members.map((member) => ({ ...member, own: member.id === you })));
  }

  private makeRow(): Row<Entry> {
    const { remove } = this;
    let shown: Member;
    const line = remove
      ? h("button", { type: "button", title: words.remove, onclick: () => remove(shown) })
      : h("div");
    const element = h("li", {}, line);
    const show = (member: Entry): void => {
      const { rank, points, status, own } = member;
      shown = member;
      set(element, { "data-status": status, "aria-current": own || undefined });
      fill(
        set(line, { disabled: remove && status === "removed" }),
        h("span", { class: "rank" }, `${rank} `),
        nameTag(member),
        status !== "present" && h("small", {}, ` ${STATUS_NAMES[status][lang]}`),
        h("b", { class: "points" }, ` ${decimal(points)}`, unseen(` ${words.unit(points)}`)),
        remove && unseen(`. ${words.remove}`),
      );
    };
    return { element, show: onChange(show) };
  }
}

/** Those who share a rank share its step. */
export function podium({ members }: Room): HTMLElement {
  const steps = [1, 2, 3].flatMap((place) => {
    const on = members.filter(({ rank, status }) => rank === place && status !== "removed");
    const [first] = on;
    if (!first) return [];
    const names = on.slice(0, NAMES_A_STEP).map((member) => h("bdi", {}, labelPlayer(member, lang)));
    const more = on.length > NAMES_A_STEP && h("span", {}, `+${on.length - NAMES_A_STEP}`);
    const block = h("p", {}, h("b", {}, `${place} `), describePoints(first.points));
    return h("li", { "data-place": place }, ...names, more, block);
  });
  return h("ol", { class: "podium", "aria-label": words.podium }, ...steps);
}
