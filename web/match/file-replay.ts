import { Api } from "../../client/api.ts";
import type { GameTypes, MatchEvent } from "../../engine/game.ts";
import { describeEvent, describeResult } from "../../engine/narrator.ts";
import type { MatchRecord } from "../../engine/record.ts";
import type { Match } from "../../worker/api/contract.ts";
import { loadForTab, saveForTab } from "../storage/storage.ts";
import { fill, h } from "../ui/dom.ts";
import { showPage } from "../ui/frame.ts";
import { lang, translated } from "../ui/language.ts";
import type { GamePage } from "./game-page.ts";
import { FILE_REPLAY, keepForReplay, recordPicker } from "./record-file.ts";
import { ReplayPlayer } from "./replay.ts";
import { verifyRecord } from "./rules.ts";
import { words as matchWords } from "./words.ts";

const words = translated({
  en: {
    pick: "Open a record file",
    how: "Open a match's record, such as one that the arena saved, to replay it. It never leaves this browser.",
  },
  es: {
    pick: "Abrir un archivo de acta",
    how: "Abre el acta de una partida, como las que guarda la arena, para repetirla. No sale de este navegador.",
  },
  ca: {
    pick: "Obre un fitxer d'acta",
    how: "Obre l'acta d'una partida, com les que desa l'arena, per repetir-la. No surt d'aquest navegador.",
  },
});

/** The page of `?start=replay`, which replays records that no server holds. */
export function replayFiles<T extends GameTypes>(page: GamePage<T>): void {
  const title = page.texts.title[lang];
  const summary = h("p", { class: "summary" });
  const fault = h("p", { role: "alert" });
  const body = h("div", { class: "match-view" });
  let player: ReplayPlayer<T> | undefined;

  const close = (): void => {
    player?.close();
    player = undefined;
    fill(summary);
    fill(body, h("p", { class: "panel" }, words.how));
  };
  const leave = (): void => {
    saveForTab(FILE_REPLAY.record, undefined);
    close();
  };
  const show = (record: MatchRecord<T>): void => {
    close();
    const { options, result } = record;
    const ending = describeResult(page.texts, result, { lang, viewer: null, options });
    fill(summary, `${page.texts.summary(options, lang)} · ${ending}`);
    player = mountReplay(page, record, body, leave);
  };
  const open = (text: string): void => {
    const checked = verifyRecord(text);
    fill(fault, !checked.ok && checked.refusal.detail[lang]);
    if (!checked.ok) return;
    const address = keepForReplay(checked.value);
    if (checked.value.game === page.game) show(checked.value as MatchRecord<T>);
    else location.assign(address);
  };

  const picker = recordPicker(words.pick, open, (why) => fill(fault, why));
  showPage(
    title,
    h("div", { class: "page-head" }, h("div", {}, h("h1", {}, title), summary), picker),
    fault,
    body,
  );
  const kept = verifyRecord(loadForTab(FILE_REPLAY.record) ?? "");
  if (kept.ok && kept.value.game === page.game) show(kept.value as MatchRecord<T>);
  else close();
}

function mountReplay<T extends GameTypes>(
  page: GamePage<T>,
  record: MatchRecord<T>,
  body: HTMLElement,
  leave: () => void,
): ReplayPlayer<T> {
  const { id, game, options, commitment, practice } = record;
  const voice = { lang, viewer: null, options };
  const describe = (event: MatchEvent<T>): string => describeEvent(page.texts, event, voice).join(" · ");
  const actions = h("ol", { tabindex: 0, "aria-label": matchWords.actions });
  for (const event of record.events) {
    const text = describe(event);
    if (text) actions.prepend(h("li", { value: event.seq }, text));
  }
  const stage = h("div", { class: "stage" });
  fill(body, stage, h("section", { class: "bill" }, h("h2", {}, matchWords.actions), actions));
  const context = {
    api: new Api<T>(location.origin, lang),
    ticket: { id },
    voice,
    canPlay: false,
    watchLink: location.href,
    move: () => Promise.reject(new Error("A replay takes no moves.")),
  };
  // Each step of the replay adds what changes: the view, the turn and the result.
  const match = {
    ...{ id, game, options, commitment, practice },
    ...{
      seat: null,
      deadline: null,
      rematch: null,
      players: [null, null],
      series: { number: 1, wins: [0, 0] },
    },
  } as Match<T>;
  const shown = { runner: { page }, context, match, stage, actions, describe };
  return new ReplayPlayer(shown, record, FILE_REPLAY.step, leave);
}
