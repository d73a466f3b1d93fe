import { button, h } from "../shell/dom.ts";
import { onDemand } from "../shell/notice.ts";
import { roomLinks } from "../shell/room-links.ts";
import { memberAddress } from "../shell/rooms.ts";
import { joinForm } from "./join-form.ts";
import { words } from "./words.ts";

/** The page of no room in particular. `typed` is a code that led nowhere, and `fault` says why. */
export function entrance(typed: string, fault: string): HTMLElement {
  const host = (): Promise<void> => onDemand(import("./host/new-room.ts"), ({ askRoom }) => askRoom());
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
      roomLinks(),
    ),
  );
}
