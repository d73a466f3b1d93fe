// Opening a player in another browser: by a link that works once, or by their recovery code.

import type { Answer } from "../../client/http.ts";
import { type NewRecoveryCode, renewRecovery } from "../../client/recovery.ts";
import { OPEN_IN_TERMINAL, playsAs, SURE_TO_RENEW } from "../../words/players.ts";
import { asPlayer, keepAccount, playerApi } from "../api/player-account.ts";
import { showPass, showRecoveryCode } from "../match/share-secrets.ts";
import { forget, keptMatches } from "../storage/matches.ts";
import { dropOpeningKey, openingKey } from "../storage/opening-key.ts";
import { type KeptPlayer, keepPlayer, keptPlayer } from "../storage/player.ts";
import { askFirst } from "../ui/dialog.ts";
import { button, fill, h, set } from "../ui/dom.ts";
import { isSecondClick } from "../ui/double-clicks.ts";
import { textField } from "../ui/fields.ts";
import { openForm } from "../ui/form-dialog.ts";
import { lang } from "../ui/language.ts";
import { panel } from "../ui/panels.ts";
import { words } from "./words.ts";

export function devicePanel(): HTMLElement {
  const showLink = (): Promise<void> =>
    showPass(
      words.device,
      "/player/",
      asPlayer((token) => playerApi.pass(token)),
      h("small", {}, OPEN_IN_TERMINAL[lang]),
    );
  return panel(
    words.device,
    h("p", {}, words.deviceHow),
    h("div", { class: "row" }, patientButton(words.showLink, showLink)),
  );
}

/** `done` is told what to say once a code has opened its player here. */
export function recoveryPanel(done: (news?: string) => void): HTMLElement {
  const label = (): string => (keptPlayer()?.hasRecoveryCode ? words.renewCode : words.makeCode);
  const renew = patientButton(label(), async () => {
    const question = { ...SURE_TO_RENEW[lang], action: words.renewCode, stay: words.cancel };
    if (keptPlayer()?.hasRecoveryCode && !(await askFirst(question))) return;
    await showRecoveryCode(renewRecoveryCode());
    fill(renew, label());
  });
  const ways = h(
    "div",
    { class: "row" },
    renew,
    button(words.haveCode, () => askForCode(done), "quiet"),
  );
  return set(panel(words.recovery, h("p", {}, words.recoveryHow), ways), { id: "recovery" });
}

function renewRecoveryCode(): Promise<Answer<NewRecoveryCode>> {
  return asPlayer(async (first) => {
    let token = first;
    const change = (changes: Partial<KeptPlayer>): void => {
      const player = keptPlayer();
      if (player?.token === token) keepPlayer({ ...player, ...changes });
      token = changes.token ?? token;
    };
    const answer = await renewRecovery(
      token,
      (own) => playerApi.renewRecoveryCode(own),
      (next) => change({ token: next }),
    );
    if (answer.ok) change({ hasRecoveryCode: true });
    return answer;
  });
}

/** One press at a time: on a slow network, a second would make a code that replaces the one on show. */
function patientButton(label: string, press: () => Promise<void>): HTMLElement {
  let isBusy = false;
  return button(label, async () => {
    if (isBusy || isSecondClick()) return;
    isBusy = true;
    await press();
    isBusy = false;
  });
}

function askForCode(done: (news?: string) => void): void {
  const field = textField(words.recovery, {
    required: true,
    autocapitalize: "characters",
    spellcheck: "false",
  });
  let news: string | undefined;
  openForm({
    title: words.haveCode,
    action: words.openPlayer,
    fields: field.element,
    read: field.value,
    async send(secret) {
      const opened = await openPlayer(secret);
      if (opened.ok) news = opened.value;
      return opened;
    },
    done: () => done(news),
  });
}

/** Takes a link's secret out of the address at once, so that it is neither on show nor behind Back. */
export function takeLinkSecret(): string | undefined {
  const secret = /[#&](?:pass|token)=(\w*)/.exec(location.hash)?.[1];
  if (secret !== undefined) history.replaceState(null, "", location.pathname);
  return secret;
}

/** Gives what to tell the player, or nothing if they would rather stay as they are. */
export async function openPlayer(secret: string): Promise<Answer<string | undefined>> {
  const opened = await playerApi.open(secret, openingKey());
  if (!opened.ok) return opened;
  const { token, player } = opened.value;
  if (keptPlayer()?.token !== token) {
    if (!(await mayReplace(player.name))) return { ok: true, value: undefined };
    for (const { id, claimed } of keptMatches()) if (claimed) forget(id);
  }
  keepAccount(token, opened.value);
  dropOpeningKey();
  const news = player.name ? playsAs(player.name, lang) : words.opened;
  return { ok: true, value: secret.includes(token) ? `${news} ${words.lastingLink}` : news };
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
