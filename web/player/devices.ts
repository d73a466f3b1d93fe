// The secret link that opens a player in another browser: giving it, and arriving by it.

import type { Answer } from "../../client/http.ts";
import { LINK_IS_SECRET, OPEN_IN_TERMINAL, playsAs } from "../../words/players.ts";
import { ensurePlayer, playerApi } from "../api/player-account.ts";
import { isLoopback, reachableOrigin } from "../api/reachable.ts";
import { linkField } from "../match/share.ts";
import { words as sharing } from "../match/share-words.ts";
import { forget, keptMatches } from "../storage/matches.ts";
import { keepPlayer, keptPlayer } from "../storage/player.ts";
import { askFirst, openDialog } from "../ui/dialog.ts";
import { button, h } from "../ui/dom.ts";
import { isSecondClick } from "../ui/double-clicks.ts";
import { toast } from "../ui/feedback.ts";
import { lang } from "../ui/language.ts";
import { onDemand } from "../ui/notice.ts";
import { panel } from "../ui/panels.ts";
import { words } from "./words.ts";

export function devicePanel(): HTMLElement {
  return panel(
    words.device,
    h("p", {}, words.deviceHow),
    h(
      "div",
      { class: "row" },
      button(words.showLink, () => isSecondClick() || showLink()),
    ),
  );
}

async function showLink(): Promise<void> {
  const [player, origin] = await Promise.all([ensurePlayer(), reachableOrigin()]);
  if (!player.ok) return toast(player.problem.detail);
  const link = `${origin}/player/#token=${player.value.token}`;
  await onDemand(import("../ui/qr-code.ts"), ({ qrCode }) =>
    openDialog(
      words.device,
      h(
        "div",
        { class: "stack" },
        h("p", { class: "secret" }, LINK_IS_SECRET[lang]),
        qrCode(link, words.qr),
        linkField(words.link, link, "primary"),
        h("small", {}, OPEN_IN_TERMINAL[lang]),
        isLoopback(link) && h("small", {}, sharing.loopback),
      ),
    ),
  );
}

/** Takes the token out of the address at once, so that it is neither on show nor behind Back. */
export function takeLinkToken(): string | undefined {
  const token = /[#&]token=(\w*)/.exec(location.hash)?.[1];
  if (token !== undefined) history.replaceState(null, "", location.pathname);
  return token;
}

/** Gives what to tell the player, or the problem of a link that may work if it is tried again. */
export async function followLink(token: string): Promise<Answer<string | undefined>> {
  const linked = await playerApi.read(token);
  if (!linked.ok) return linked.problem.status === 401 ? { ok: true, value: words.badLink } : linked;
  const { name } = linked.value.player;
  if (keptPlayer()?.token !== token) {
    if (!(await mayReplace(name))) return { ok: true, value: undefined };
    for (const { id, claimed } of keptMatches()) if (claimed) forget(id);
    keepPlayer({ token, name });
  }
  return { ok: true, value: name ? playsAs(name, lang) : words.opened };
}

/** Seats that have no player would go to the link's, who may be someone else, so those are asked about too. */
async function mayReplace(name: string | null): Promise<boolean> {
  const here = keptPlayer();
  if (!here && !keptMatches().some(({ token }) => token)) return true;
  return askFirst({
    title: words.switchTo(name ?? words.noName),
    detail: here ? words.replaces(here.name ?? words.noName) : words.takesSeats,
    action: words.switch,
    stay: words.cancel,
  });
}
