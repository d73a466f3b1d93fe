import { isLoopback, reachableOrigin } from "../api/reachable.ts";
import { button, type Child, h, set } from "../ui/dom.ts";
import { toast } from "../ui/feedback.ts";
import { onDemand } from "../ui/notice.ts";
import { words } from "./share-words.ts";

const forOthers = async (link: string): Promise<string> =>
  link.replace(location.origin, await reachableOrigin());

/** All that the creator of a match needs to seat a friend. */
export async function inviteSheet(ownLink: string): Promise<Child[]> {
  const link = await forOthers(ownLink);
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
  const field = linkField(words.watchLink, link);
  void forOthers(link).then((value) => set(field.querySelector("input") as HTMLElement, { value }));
  return field;
}

export function linkField(label: string, link: string, look = ""): HTMLElement {
  const input = h("input", { readonly: true, value: link, onfocus: () => input.select() });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(input.value);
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
