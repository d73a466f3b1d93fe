import type { MatchEvent } from "../../../engine/game.ts";
import { MAX_WEAPONS, SLOTS } from "../../../games/enchant/options.ts";
import type { Cast } from "../../../games/enchant/spells.ts";
import { DPS_NOTE, describeDps } from "../../../games/enchant/texts.ts";
import type { Enchant } from "../../../games/enchant/types.ts";
import type { Moment, Scene, SceneContext } from "../../match/game-page.ts";
import { askFirst } from "../../ui/dialog.ts";
import { button, h } from "../../ui/dom.ts";
import { isSecondClick } from "../../ui/double-clicks.ts";
import { lang } from "../../ui/language.ts";
import { onDemand } from "../../ui/notice.ts";
import { playSound } from "../../ui/sound.ts";
import { Book } from "./book.ts";
import { ItemCard } from "./item-card.ts";
import { words } from "./words.ts";

export class Workbench implements Scene<Enchant> {
  readonly element: HTMLElement;
  private readonly rack = h("ul", { class: "rack" });
  private readonly cards: ItemCard[] = [];
  private readonly book: Book;
  private readonly addButton = button(words.add, () => this.addWeapon());
  private readonly finishButton = button(words.finish, () => this.finish());

  constructor(private readonly context: SceneContext<Enchant>) {
    const { mode } = context.voice.options;
    this.book = new Book(SLOTS[mode], context.ticket.id);
    this.element = h(
      "div",
      { class: "workbench", "data-mode": mode },
      this.rack,
      mode === "hard" && h("p", { class: "dps-note" }, DPS_NOTE[lang]),
      this.book.element,
      h("div", { class: "row tools" }, this.addButton, this.finishButton),
    );
  }

  show({ match, history, events }: Moment<Enchant>): void {
    const { weapons, best } = match.view;
    const { mode } = match.options;
    const canCast = this.context.canPlay && !match.result;
    const latest = events.findLast((event) => "item" in event);

    for (const card of this.cards.splice(weapons.length)) card.element.remove();
    for (const [weapon, item] of weapons.entries()) {
      const card = this.cards[weapon] ?? this.addCard(weapon);
      const casts = history.flatMap((event) => castOn(weapon, event));
      // Being best means nothing while every weapon is.
      const state = { item, casts, canCast, best: best.includes(weapon) && best.length < weapons.length };
      card.show(state, latest?.weapon === weapon && latest.type !== "added");
    }
    this.book.show(weapons, latest?.weapon);
    this.addButton.hidden = !canCast || mode === "simple" || weapons.length >= MAX_WEAPONS;
    this.finishButton.hidden = !canCast;
    if (latest) playSound(latest.type === "lost" ? "fizzle" : "spell");
  }

  prompt({ events }: Moment<Enchant>): string | undefined {
    const dps = events.findLast((event) => "item" in event)?.item.dps;
    return describeDps({ dps });
  }

  focus(): void {
    this.cards[0]?.castButton.focus({ preventScroll: true });
  }

  private addCard(weapon: number): ItemCard {
    const cast = (): unknown => this.context.move({ type: "enchant", weapon });
    const card = new ItemCard(SLOTS[this.context.voice.options.mode], cast);
    this.cards.push(card);
    this.rack.append(card.element);
    return card;
  }

  private async finish(): Promise<void> {
    if (isSecondClick()) return;
    const agreed = await askFirst({ ...words.finishQuestion, action: words.finish });
    if (agreed) await this.context.move({ type: "finish" }, { anytime: true });
  }

  private addWeapon(): Promise<void> {
    return onDemand(import("./weapon-fields.ts"), ({ askForWeapon }) =>
      askForWeapon(this.context, () => this.cards.at(-1)?.castButton.focus()),
    );
  }
}

function castOn(weapon: number, event: MatchEvent<Enchant>): Cast[] {
  if (!("spell" in event) || event.weapon !== weapon) return [];
  return [event.type === "lost" ? "lose" : event.spell];
}
