import { isLoopback } from "../api/reachable.ts";
import { button, type Child, h, set } from "../ui/dom.ts";
import { toast } from "../ui/feedback.ts";
import { onDemand } from "../ui/notice.ts";
import { words } from "./share-words.ts";

/** All that the creator of a match needs to seat a friend. */
export function inviteSheet(link: string): Child[] {
  const share = (): Promise<void> => navigator.share({ url: link }).catch(() => undefined);
  return [
    h("h2", { tabindex: -1 }, words.invite),
    h("p", {}, words.inviteHow),
    linkField(words.inviteLink, link, "primary"),
    "share" in navigator && button(words.share, share),
    qrButton(link),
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

/** The encoder would take the page past its script budget, so it loads when it is asked for. */
function qrButton(link: string): HTMLElement {
  const element = button(words.showQr, () =>
    onDemand(import("../ui/qr-code.ts"), ({ qrCode }) => {
      const code = set(qrCode(link, words.qr), { tabindex: -1 });
      element.replaceWith(code);
      code.focus();
    }),
  );
  return element;
}
