import { keptRooms, roomAddress } from "../storage/rooms.ts";
import { h } from "./dom.ts";
import { translated } from "./language.ts";

const SHOWN = 6;

const words = translated({
  en: { yours: "Your rooms:", hosted: "host" },
  es: { yours: "Tus salas:", hosted: "organizas" },
  ca: { yours: "Les teves sales:", hosted: "organitzes" },
});

/** The way back to a room whose tab was closed. */
export function roomLinks(): HTMLElement | false {
  const links = keptRooms()
    .slice(0, SHOWN)
    .map(({ code, name, hostToken }) =>
      h(
        "a",
        { class: "button quiet", href: roomAddress(code) },
        name && h("bdi", {}, name),
        hostToken ? `${code} (${words.hosted})` : code,
      ),
    );
  return links.length > 0 && h("p", { class: "row" }, words.yours, ...links);
}
