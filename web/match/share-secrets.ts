// Shows the secrets that open a player, or a room's controls, on another device.
import type { Answer } from "../../client/http.ts";
import type { NewRecoveryCode } from "../../client/recovery.ts";
import { CODE_IS_SECRET, LINK_WORKS_ONCE, OTHERS_SIGNED_OUT } from "../../words/players.ts";
import type { IssuedPass } from "../../worker/api/contract.ts";
import { isLoopback, reachableOrigin } from "../api/reachable.ts";
import { openDialog } from "../ui/dialog.ts";
import { type Child, h } from "../ui/dom.ts";
import { toast } from "../ui/feedback.ts";
import { lang, translated } from "../ui/language.ts";
import { onDemand } from "../ui/notice.ts";
import { linkField } from "./share.ts";
import { words as sharing } from "./share-words.ts";

const words = translated({
  en: { link: "One-time link", qr: "QR code of the link", code: "Recovery code" },
  es: { link: "Enlace de un solo uso", qr: "Código QR del enlace", code: "Código de recuperación" },
  ca: { link: "Enllaç d'un sol ús", qr: "Codi QR de l'enllaç", code: "Codi de recuperació" },
});

/** `path` is the page that takes the pass. */
export async function showPass(
  title: string,
  path: string,
  issuing: Promise<Answer<IssuedPass>>,
  ...more: Child[]
): Promise<void> {
  const [issued, origin] = await Promise.all([issuing, reachableOrigin()]);
  if (!issued.ok) return toast(issued.problem.detail);
  const link = `${origin}${path}#pass=${issued.value.pass}`;
  await onDemand(import("../ui/qr-code.ts"), ({ qrCode }) =>
    showSecret(
      title,
      LINK_WORKS_ONCE[lang],
      qrCode(link, words.qr),
      linkField(words.link, link, "primary"),
      isLoopback(link) && h("small", {}, sharing.loopback),
      ...more,
    ),
  );
}

/** Gives the dialog, if there is a code to show. */
export async function showRecoveryCode(
  renewing: Promise<Answer<NewRecoveryCode>>,
): Promise<HTMLDialogElement | undefined> {
  const answer = await renewing;
  if (!answer.ok) return void toast(answer.problem.detail);
  const dialog = showSecret(
    words.code,
    CODE_IS_SECRET[lang],
    linkField(words.code, answer.value.recoveryCode, "primary"),
    answer.value.signedOthersOut && h("p", {}, OTHERS_SIGNED_OUT[lang]),
  );
  // It cannot be shown again, so a stray click must not close it.
  dialog.removeAttribute("closedby");
  dialog.classList.add("recovery-code");
  return dialog;
}

function showSecret(title: string, warning: string, ...content: Child[]): HTMLDialogElement {
  return openDialog(title, h("div", { class: "stack" }, h("p", { class: "secret" }, warning), ...content));
}
