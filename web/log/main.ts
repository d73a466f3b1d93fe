import { Api } from "../../client/api.ts";
import type { Paged } from "../../client/http.ts";
import type { Log } from "../../worker/api/contract.ts";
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
/** The operator's, once it has opened the log. It is never stored. */
let secret: string | undefined;

function refresh(): Promise<void> {
  saveForTab(DEPTH_SHOWN, 0);
  return showNewest();
}

async function showNewest(): Promise<void> {
  fill(body, waitingNotice());
  const answer = await api.logJson(undefined, secret);
  tools.hidden = !answer.ok;
  if (answer.ok) showLog(answer.value);
  else if (answer.problem.status === 401) askForSecret(answer.problem.detail);
  else fill(body, problemNotice(answer.problem, retryButton(showNewest)));
}

function showLog({ next, ...log }: Log & Paged): void {
  const list = h("ol", { class: "panel log" }, ...entries(log));
  fill(body, list.hasChildNodes() || next ? list : notice(words.empty, words.emptyDetail));
  if (next) offerOlder(list, next, 1);
}

/** `depth` counts the older pages. Those that this tab has shown come back by themselves. */
function offerOlder(list: HTMLElement, path: string, depth: number): void {
  const showOlder = async (): Promise<void> => {
    const isAsked = !wasShown(depth);
    element.disabled = true;
    const answer = await api.logJson(path, secret);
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

function askForSecret(why: string): void {
  const field = textField(words.secret, { type: "password", required: true });
  const fault = h("p", { class: "fault", role: "alert" });
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const typed = field.value();
    const answer = await api.logJson(undefined, typed);
    if (answer.ok) {
      secret = typed;
      tools.hidden = false;
      showLog(answer.value);
    } else {
      fill(fault, answer.problem.status === 401 ? words.wrongSecret : answer.problem.detail);
    }
  };
  const submit = h("button", { class: "button primary" }, words.unlock);
  const form = h("form", { class: "stack", onsubmit }, field.element, fault, submit);
  fill(body, h("section", { class: "panel notice" }, h("h2", {}, words.closed), h("p", {}, why), form));
}

/** Every page, as one text file. */
async function download(): Promise<void> {
  if (downloadButton.textContent === words.downloading) return;
  fill(downloadButton, words.downloading);
  const pages: string[] = [];
  let answer = await api.log(undefined, secret);
  while (answer.ok) {
    pages.push(answer.value.text);
    if (!answer.value.next) break;
    answer = await api.log(answer.value.next, secret);
  }
  fill(downloadButton, words.download);
  if (!answer.ok) return toast(answer.problem.detail);
  downloadText("sobremesa.log", ...pages);
}

showPage(
  words.title,
  h(
    "div",
    { class: "page-head" },
    h("div", {}, h("h1", {}, words.title), h("p", { class: "summary" }, words.about)),
    tools,
  ),
  body,
);
showNewest();
