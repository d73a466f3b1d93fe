import { encode } from "uqr";
import { button, type Child, h, svg } from "../dom.ts";
import { toast } from "../feedback.ts";
import { isLoopback } from "../reachable.ts";
import { words } from "./share-words.ts";

/** The blank margin, in modules, that the QR standard asks for. */
const QUIET_ZONE = 4;

/** All that the creator of a match needs to seat a friend. */
export function inviteSheet(link: string): Child[] {
  const share = (): Promise<void> => navigator.share({ url: link }).catch(() => undefined);
  return [
    h("h2", { tabindex: -1 }, words.invite),
    h("p", {}, words.inviteHow),
    linkField(words.inviteLink, link, "primary"),
    "share" in navigator && button(words.share, share),
    qrCode(link),
    isLoopback(link) && h("small", {}, words.loopback),
  ];
}

export function watchField(link: string): HTMLElement {
  return linkField(words.watchLink, link);
}

export function linkField(label: string, link: string, look = ""): HTMLElement {
  const input = h("input", { readonly: true, value: link, onfocus: () => input.select() });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      toast(words.copied);
    } catch {
      // A page on plain HTTP, as on a home network, has no clipboard.
      input.focus();
      toast(words.copyByHand);
    }
  };
  const field = h("label", { class: "field" }, h("span", {}, label), input);
  return h("div", { class: "link-field" }, field, button(words.copy, copy, look));
}

export function qrCode(link: string, label = words.qr): SVGElement {
  const { data, size } = encode(link, { border: QUIET_ZONE });
  const modules = data.flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    { class: "qr", role: "img", "aria-label": label, viewBox: `0 0 ${size} ${size}` },
    svg("path", { d: modules.join("") }),
  );
}
