import { button, type Child, fill, h } from "../ui/dom.ts";
import { isSecondClick } from "../ui/double-clicks.ts";
import { flagTab } from "../ui/feedback.ts";
import { onDemand } from "../ui/notice.ts";
import { recoveryReminder } from "../ui/recovery-reminder.ts";
import { entry, STATES, showTimeLeft, stateOf } from "./entry.ts";
import { type OwnMatch, OwnMatches } from "./own-matches.ts";
import { words } from "./words.ts";

/** More would push the games off a phone's screen. Those where a person is waiting all show. */
const OPEN_SHOWN = 3;
/** While another person is to move, the list is read again, less and less often. */
const FIRST_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 5 * 60_000;
const WAIT_GROWTH = 1.3;

/** The player's matches: the unfinished ones, to go above the games, and the ended ones. */
export class Shelf {
  readonly open = h("section", { class: "panel shelf" });
  readonly recent = h("section", { class: "panel shelf" });
  private readonly matches = new OwnMatches();
  private showsAll = false;
  private drawn?: string;
  private timer?: ReturnType<typeof setTimeout>;

  /** Call once the page has its title. */
  begin(): void {
    addEventListener("storage", () => this.draw());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    setInterval(() => showTimeLeft(this.open), 1000);
    this.draw();
    void this.refresh();
  }

  private async refresh(waitMs = FIRST_WAIT_MS): Promise<void> {
    await this.matches.refresh();
    this.draw();
    clearTimeout(this.timer);
    const mayChange = (match: OwnMatch): boolean =>
      ["theirTurn", "waiting"].includes(stateOf(match)) || Boolean(!match.result && match.deadline);
    if (!this.matches.all().some(mayChange)) return;
    this.timer = setTimeout(() => this.refresh(Math.min(waitMs * WAIT_GROWTH, LONGEST_WAIT_MS)), waitMs);
  }

  private draw(): void {
    const all = this.matches.all();
    // Drawing the same again would only take the focus away.
    const drawing = JSON.stringify([all, this.showsAll, this.matches.hasOlder]);
    if (drawing === this.drawn) return;
    this.drawn = drawing;

    const rank = (match: OwnMatch): number => STATES.indexOf(stateOf(match));
    const open = all.filter(({ result }) => !result).sort((a, b) => rank(a) - rank(b));
    const due = open.filter((match) => stateOf(match) === "yourTurn").length;
    const shown = this.showsAll ? open : open.slice(0, Math.max(OPEN_SHOWN, due));
    const showAll = (): void => {
      this.showsAll = true;
      this.redraw(this.open);
    };
    const showOlder = (): Promise<void> => this.matches.readOlder().then(() => this.redraw(this.recent));
    this.fill(
      this.open,
      words.unfinished,
      shown,
      open.length > shown.length && button(words.all(open.length), showAll, "quiet"),
    );
    this.fill(
      this.recent,
      words.recent,
      all.filter(({ result }) => result && result.reason !== "cancelled"),
      this.matches.hasOlder && button(words.older, showOlder, "quiet"),
      h("a", { class: "button quiet", href: "/player/#progress" }, words.progress),
    );
    this.recent.append(recoveryReminder() ?? "");
    flagTab(due > 0 && words.yourTurn);
  }

  private fill(section: HTMLElement, title: string, matches: OwnMatch[], ...ways: Child[]): void {
    const entries = matches.flatMap((match) =>
      entry(match, () => isSecondClick() || this.remove(match, section)),
    );
    section.hidden = entries.length === 0 && !ways[0];
    fill(
      section,
      h("div", { class: "row" }, h("h2", { tabindex: -1 }, title), ...ways),
      h("ul", { "aria-label": title }, ...entries),
    );
  }

  /** After a button of the section, which is drawn away. The list stays scrolled as it was. */
  private redraw(section: HTMLElement): void {
    const top = section.querySelector("ul")?.scrollTop;
    this.draw();
    section.querySelector("ul")?.scrollTo({ top });
    section.querySelector("h2")?.focus({ preventScroll: true });
  }

  private async remove({ id, result }: OwnMatch, section: HTMLElement): Promise<void> {
    const remove = (): Promise<void> => this.matches.remove(id).then(() => this.redraw(section));
    if (result) return remove();
    const question = { title: words.sure, detail: words.notEnded, action: words.remove, stay: words.keep };
    await onDemand(import("../ui/dialog.ts"), async ({ askFirst }) => (await askFirst(question)) && remove());
  }
}
