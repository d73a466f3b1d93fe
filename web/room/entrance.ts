import { memberAddress } from "../storage/rooms.ts";
import { button, h } from "../ui/dom.ts";
import { onDemand } from "../ui/notice.ts";
import { roomLinks } from "../ui/room-links.ts";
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
