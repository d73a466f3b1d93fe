import type { Answer } from "../../client/http.ts";
import { parseRoomCode } from "../../engine/room-code.ts";
import type { Room } from "../../worker/api/contract.ts";
import { roomApi } from "../api/live-room.ts";
import { retryOnReturn } from "../api/reconnect.ts";
import { dropOpeningKey, openingKey } from "../storage/opening-key.ts";
import { forgetRoom, keepRoom, keptRoom, memberAddress } from "../storage/rooms.ts";
import { isAllSaved, reloadUnless } from "../storage/storage.ts";
import { button, fill, h, part } from "../ui/dom.ts";
import { watchDoubleClicks } from "../ui/double-clicks.ts";
import { toast } from "../ui/feedback.ts";
import { showPage } from "../ui/frame.ts";
import { onDemand, problemNotice, retryButton, waitingNotice } from "../ui/notice.ts";
import { roomLinks } from "../ui/room-links.ts";
import { joinForm } from "./parts/join-form.ts";
import { words } from "./parts/words.ts";

const query = new URLSearchParams(location.search);

async function openRoom(code: string): Promise<void> {
  fill(part("main"), waitingNotice());
  const followed = await followLink(code);
  const answer = followed.ok ? await roomApi.read({ code }, { brief: true }) : followed;
  if (answer.ok) return showRoom(answer.value.room);
  const { problem } = answer;
  if (problem.code === "no_such_room") {
    forgetRoom(code);
    fill(part("main"), entrance(code, problem.detail));
  } else {
    const shown = new AbortController();
    const retry = (): void => {
      shown.abort();
      void openRoom(code);
    };
    fill(part("main"), problemNotice(problem, retryButton(retry)));
    if (problem.status === 0)
      retryOnReturn(retry, shown.signal, () => roomApi.read({ code }, { brief: true }));
  }
}

/** Keeps the host's token that a link leads to. A spent link leaves the visitor as they were. */
async function followLink(code: string): Promise<Answer<unknown>> {
  const secret = linkSecret();
  let hostToken: string | undefined = keptRoom(code).hostToken ?? history.state?.hostToken;
  if (secret && !hostToken) {
    const opened = await roomApi.open(code, secret, openingKey());
    if (opened.ok) hostToken = opened.value.token;
    else if (opened.problem.code === "wrong_secret") toast(opened.problem.detail);
    else return opened;
    dropOpeningKey();
  }
  if (hostToken) keepRoom(keptRoom(code), hostToken);
  // The address bar may be on a projector.
  history.replaceState(isAllSaved() ? null : { hostToken }, "", location.pathname + location.search);
  return { ok: true, value: null };
}

async function showRoom(room: Room): Promise<void> {
  document.title = `${room.name ?? room.code} · Sobremesa`;
  const { hostToken } = keptRoom(room.code);
  if (hostToken) {
    keepRoom(room);
    reloadUnless(() => keptRoom(room.code).hostToken === hostToken);
  }
  if ((query.get("view") ?? (hostToken && "projector")) === "projector") {
    await onDemand(import("./projector/projector.ts"), ({ Projector }) => new Projector(room, hostToken));
  } else {
    await onDemand(import("./member/member-page.ts"), ({ MemberPage }) => new MemberPage(room));
  }
}

function linkSecret(): string | undefined {
  return /^#(?:pass|host)=([\w-]+)/.exec(location.hash)?.[1];
}

/** The page of no room in particular. `typed` is a code that led nowhere, and `fault` says why. */
function entrance(typed: string, fault: string): HTMLElement {
  const host = (): Promise<void> => onDemand(import("./host/new-room.ts"), ({ askRoom }) => askRoom());
  const recover = (): Promise<void> =>
    onDemand(import("./host/devices.ts"), ({ askForControls }) => askForControls());
  if (new URLSearchParams(location.search).get("start") === "host") void host();
  return h(
    "div",
    { class: "entrance stack" },
    h(
      "section",
      { class: "panel stack" },
      h("h1", {}, words.joinRoom),
      joinForm({ typed, fault, joined: ({ code }) => location.assign(memberAddress(code)) }),
    ),
    h(
      "section",
      { class: "panel stack" },
      h("p", {}, words.hostWhy),
      button(words.hostRoom, host),
      button(words.recoverRoom, recover, "quiet"),
      roomLinks(),
    ),
  );
}

watchDoubleClicks();
// The host's link, pasted into a tab that shows the room, loads nothing by itself.
addEventListener("hashchange", () => linkSecret() && location.reload());
const typed = query.get("code") ?? "";
const code = parseRoomCode(typed);
showPage(words.rooms, !code && entrance(typed, typed && words.notACode));
if (code) void openRoom(code);
