import { Api } from "../../client/api.ts";
import type { Answer, LogPage, Paged } from "../../client/http.ts";
import type { Log } from "../../worker/api/contract.ts";
import { isTurnedAway, playerApi, takeSeatsAlong } from "../api/player-account.ts";
import { keptPlayer } from "../storage/player.ts";
import { loadForTab, saveForTab } from "../storage/storage.ts";
import { button, fill, h } from "../ui/dom.ts";
import { downloadText } from "../ui/download.ts";
import { toast } from "../ui/feedback.ts";
import { textField } from "../ui/fields.ts";
import { showPage } from "../ui/frame.ts";
import { lang } from "../ui/language.ts";
import { notice, problemNotice, retryButton, waitingNotice } from "../ui/notice.ts";
import { entries } from "./entries.ts";
import { words } from "./words.ts";

const DEPTH_SHOWN = "log.depth";

const api = new Api(location.origin, lang);
const body = h("div");
const downloadButton = button(words.download, download, "quiet");
const tools = h("div", { class: "row" }, button(words.refresh, refresh, "quiet"), downloadButton);
const about = h("p", { class: "summary" });
const unlocking = secretForm();

/** One of the two logs, a page at a time. */
interface Source {
  json(next?: string): Promise<Answer<Log & Paged>>;
  text(next?: string): Promise<Answer<LogPage>>;
}

/** The operator's secret is held here, and never stored. */
function allMatches(secret?: string): Source {
  return { json: (next) => api.logJson(next, secret), text: (next) => api.log(next, secret) };
}

const ownMatches: Source = {
  async json(next) {
    await takeSeatsAlong();
    const token = keptPlayer()?.token;
    const answer = token ? await playerApi.logJson(token, next) : undefined;
    return answer && !isTurnedAway(answer) ? answer : { ok: true, value: { matches: [], unreadable: [] } };
  },
  text: (next) => playerApi.log(keptPlayer()?.token ?? "", next),
};

let source = allMatches();

function refresh(): Promise<void> {
  saveForTab(DEPTH_SHOWN, 0);
  return showNewest();
}

async function showNewest(): Promise<void> {
  fill(body, waitingNotice());
  const answer = await source.json();
  tools.hidden = !answer.ok;
  if (answer.ok) return showLog(answer.value);
  if (answer.problem.code !== "log_closed")
    return void fill(body, problemNotice(answer.problem, retryButton(showNewest)));
  source = ownMatches;
  return showNewest();
}

function showLog({ next, ...log }: Log & Paged): void {
  const list = h("ol", { class: "panel log" }, ...entries(log));
  const isOwn = source === ownMatches;
  const isEmpty = !list.hasChildNodes() && !next;
  fill(about, isOwn ? words.aboutOwn : words.about);
  fill(body, isEmpty ? notice(isOwn ? words.noneOwn : words.empty, words.emptyDetail) : list);
  unlocking.hidden = !isOwn;
  downloadButton.hidden = isEmpty;
  if (next) offerOlder(list, next, 1);
}

/** `depth` counts the older pages. Those that this tab has shown come back by themselves. */
function offerOlder(list: HTMLElement, path: string, depth: number): void {
  const showOlder = async (): Promise<void> => {
    const isAsked = !wasShown(depth);
    element.disabled = true;
    const answer = await source.json(path);
    element.disabled = false;
    if (!element.isConnected) return;
    if (!answer.ok) return toast(answer.problem.detail);
    const { next, ...log } = answer.value;
    const older = entries(log);
    list.append(...older);
    element.remove();
    if (next) offerOlder(list, next, depth + 1);
    if (!isAsked) return;
    saveForTab(DEPTH_SHOWN, depth);
    older[0]?.querySelector("summary")?.focus();
  };
  const element = body.appendChild(button(words.older, showOlder, "older"));
  if (wasShown(depth)) showOlder();
}

function wasShown(depth: number): boolean {
  return depth <= (loadForTab<number>(DEPTH_SHOWN) ?? 0);
}

function secretForm(): HTMLElement {
  const field = textField(words.secret, { type: "password", required: true });
  const fault = h("p", { class: "fault", role: "alert" });
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const unlocked = allMatches(field.value());
    const answer = await unlocked.json();
    if (answer.ok) {
      source = unlocked;
      tools.hidden = false;
      showLog(answer.value);
    } else {
      fill(fault, answer.problem.status === 401 ? words.wrongSecret : answer.problem.detail);
    }
  };
  const submit = h("button", { class: "button primary" }, words.unlock);
  const form = h(
    "form",
    { class: "stack", onsubmit },
    h("p", {}, words.unlockHow),
    field.element,
    fault,
    submit,
  );
  return h("details", { class: "panel unlock", hidden: true }, h("summary", {}, words.operator), form);
}

/** Every page, as one text file. */
async function download(): Promise<void> {
  if (downloadButton.textContent === words.downloading) return;
  fill(downloadButton, words.downloading);
  const pages: string[] = [];
  let answer = await source.text();
  while (answer.ok) {
    pages.push(answer.value.text);
    if (!answer.value.next) break;
    answer = await source.text(answer.value.next);
  }
  fill(downloadButton, words.download);
  if (!answer.ok) return toast(answer.problem.detail);
  downloadText("sobremesa.log", ...pages);
}

showPage(
  words.title,
  h("div", { class: "page-head" }, h("div", {}, h("h1", {}, words.title), about), tools),
  body,
  unlocking,
);
showNewest();
