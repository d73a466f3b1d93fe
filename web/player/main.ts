import { isTurnedAway, keepAccount, playerApi, takeSeatsAlong } from "../api/player-account.ts";
import { dropPlayer, keptPlayer } from "../storage/player.ts";
import { fill, h } from "../ui/dom.ts";
import { watchDoubleClicks } from "../ui/double-clicks.ts";
import { showPage } from "../ui/frame.ts";
import { problemNotice, retryButton, waitingNotice } from "../ui/notice.ts";
import { admiralPanel } from "./admiral.ts";
import { devicePanel, openPlayer, recoveryPanel, takeLinkSecret } from "./devices.ts";
import { leavingPanel } from "./leaving.ts";
import { namePanel } from "./name.ts";
import { progressSection } from "./progress.ts";
import { words } from "./words.ts";

const body = h("div", { class: "stack" });

/** `news` says what has just become of the player. */
async function show(news?: string): Promise<void> {
  fill(body, waitingNotice());
  await takeSeatsAlong();
  const token = keptPlayer()?.token;
  if (!token) return draw(news, progressSection());

  const [me, progress, habits] = await Promise.all([
    playerApi.read(token),
    playerApi.progress(token),
    playerApi.habits(token),
  ]);
  if (isTurnedAway(me)) {
    dropPlayer(token);
    return show(words.deletedElsewhere);
  }
  if (me.ok && keptPlayer()?.token === token) keepAccount(token, me.value);
  // A player can be forgotten here with no connection, so the rest of the page stays.
  if (!progress.ok)
    return draw(
      news,
      problemNotice(
        progress.problem,
        retryButton(() => show()),
      ),
    );
  draw(news, progressSection({ token, ...progress.value }), habits.ok && admiralPanel(token, habits.value));
}

function draw(news: string | undefined, ...record: (HTMLElement | false)[]): void {
  const banner = news ? h("p", { class: "news", tabindex: -1 }, news) : undefined;
  fill(
    body,
    banner,
    h("div", { class: "panels" }, namePanel(), devicePanel(), recoveryPanel(show), leavingPanel(show)),
    ...record,
  );
  banner?.focus();
  if (!banner) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

async function arrive(secret = takeLinkSecret()): Promise<void> {
  if (secret === undefined) return show();
  fill(body, waitingNotice());
  const followed = await openPlayer(secret);
  if (followed.ok) return show(followed.value);
  if (followed.problem.code === "wrong_secret") return show(followed.problem.detail);
  fill(
    body,
    problemNotice(
      followed.problem,
      retryButton(() => arrive(secret)),
    ),
  );
}

showPage(words.title, h("div", { class: "page-head" }, h("h1", {}, words.title)), body);
watchDoubleClicks();
addEventListener("hashchange", () => arrive());
void arrive();
