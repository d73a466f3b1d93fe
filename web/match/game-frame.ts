import { button, fill, h } from "../ui/dom.ts";
import { clearToast } from "../ui/feedback.ts";
import { showPage } from "../ui/frame.ts";
import { words } from "./words.ts";

/** A game's page around whatever it is showing: its title, the rules in a line, and its three buttons. */
export class GameFrame {
  private readonly summary = h("p", { class: "summary" });
  private readonly body = h("div");
  private readonly starters: HTMLElement[];
  private shown?: AbortController;

  constructor(title: string, on: Record<"newMatch" | "options" | "help", () => unknown>) {
    this.starters = [
      button(words.newMatch, on.newMatch, "quiet"),
      button(words.options, on.options, "quiet"),
    ];
    showPage(
      title,
      h(
        "div",
        { class: "page-head" },
        h("div", {}, h("h1", {}, title), this.summary),
        h("div", { class: "row" }, ...this.starters, button(words.help, on.help, "quiet")),
      ),
      this.body,
    );
  }

  /** Gives a signal that aborts when something else is shown. */
  show(content: HTMLElement, summary: string): AbortSignal {
    this.shown?.abort();
    this.shown = new AbortController();
    clearToast();
    fill(this.summary, summary);
    fill(this.body, content);
    this.offerStarters(true);
    return this.shown.signal;
  }

  offerStarters(offered: boolean): void {
    for (const starter of this.starters) starter.hidden = !offered;
  }
}
