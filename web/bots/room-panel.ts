import { parseUrl } from "../../client/links.ts";
import { ownMatch } from "../../client/rooms.ts";
import { parseRoomCode } from "../../engine/room-code.ts";
import { localDecimal } from "../../words/numbers.ts";
import { nameRoom } from "../../words/rooms.ts";
import { MAX_PLAYER_NAME_LENGTH } from "../../words/text.ts";
import type { Room } from "../../worker/api/contract.ts";
import { boardAddress } from "../api/live-room.ts";
import { OfflineBanner } from "../match/offline.ts";
import { words as memberWords } from "../room/member/words.ts";
import { ProgressLine } from "../room/parts/progress.ts";
import { words as roomWords } from "../room/parts/words.ts";
import { keptBotToken } from "../storage/player.ts";
import { askFirst } from "../ui/dialog.ts";
import { button, fill, h, set } from "../ui/dom.ts";
import { announce, flagTab, toast } from "../ui/feedback.ts";
import { refuseField, textField } from "../ui/fields.ts";
import { openForm } from "../ui/form-dialog.ts";
import { lang, translated } from "../ui/language.ts";
import type { Editor } from "./editor.ts";
import { type Entry, keepEntry } from "./kept.ts";
import { describeCrash, describeFailure } from "./report.ts";
import { joinAsBot, RoomBot } from "./room-bot.ts";
import { words as pageWords } from "./words.ts";

const words = translated({
  en: {
    name: "Your bot's name",
    keepOpen: "It plays each round by itself. Keep this tab open.",
    standing: (rank: number, points: string) => `Place: ${rank}. Points: ${points}.`,
    out: "Your bot is no longer in the room.",
    watch: "Watch its match",
    update: "Use my latest code",
    updated: "Your bot will use this code from its next match.",
    fouled: "Your bot lost a match by a foul.",
    broken: "Your bot has crashed, so it will lose its next match. Fix it, and press “Use my latest code”.",
    leaveDetail: "Your bot resigns any match that it is playing. Its results stay.",
    close: "Done",
  },
  es: {
    name: "El nombre de tu bot",
    keepOpen: "Juega solo cada ronda. Deja esta pestaña abierta.",
    standing: (rank, points) => `Puesto: ${rank}. Puntos: ${points}.`,
    out: "Tu bot ya no está en la sala.",
    watch: "Ver su partida",
    update: "Usar mi último código",
    updated: "Tu bot usará este código desde su próxima partida.",
    fouled: "Tu bot ha perdido una partida por falta.",
    broken:
      "Tu bot ha fallado, así que perderá su próxima partida. Corrígelo y pulsa «Usar mi último código».",
    leaveDetail: "Tu bot abandona la partida que esté jugando. Sus resultados se quedan.",
    close: "Hecho",
  },
  ca: {
    name: "El nom del teu bot",
    keepOpen: "Juga sol cada ronda. Deixa aquesta pestanya oberta.",
    standing: (rank, points) => `Lloc: ${rank}. Punts: ${points}.`,
    out: "El teu bot ja no és a la sala.",
    watch: "Mira la seva partida",
    update: "Fes servir el meu últim codi",
    updated: "El teu bot farà servir aquest codi a partir de la propera partida.",
    fouled: "El teu bot ha perdut una partida per falta.",
    broken:
      "El teu bot ha fallat, i perdrà la propera partida. Corregeix-lo i prem «Fes servir el meu últim codi».",
    leaveDetail: "El teu bot abandona la partida que estigui jugant. Els seus resultats es queden.",
    close: "Fet",
  },
});

/** Asks for a room and a name, and joins. */
export function askForRoom(editor: Editor, joined: (entry: Entry) => void): void {
  const code = textField(roomWords.code, {
    required: true,
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const name = textField(
    words.name,
    { required: true, maxlength: MAX_PLAYER_NAME_LENGTH, "data-field": "name" },
    roomWords.nameNote,
  );
  let entry: Entry;
  openForm({
    title: pageWords.enter,
    action: roomWords.join,
    fields: h("div", { class: "stack" }, code.element, name.element),
    read() {
      const parsed = parseRoomCode(parseUrl(code.value())?.searchParams.get("code") ?? code.value());
      if (!parsed) return refuseField(code, roomWords.notACode);
      entry = { code: parsed, name: name.value(), program: editor.program };
      return entry;
    },
    send: ({ code, name }) => joinAsBot(code, name),
    done: () => joined(entry),
  });
  code.input.focus();
}

/** Seats the bot, and shows how it is doing until it leaves. */
export class RoomPanel {
  readonly element: HTMLElement;
  private readonly bot: RoomBot;
  private readonly closing = new AbortController();
  private readonly progress = new ProgressLine();
  private readonly offline = new OfflineBanner();
  private readonly standing = h("p", { role: "status" });
  private readonly fault = h("p", { class: "fault", role: "alert" });
  private readonly foul = h("div", { class: "result stack", hidden: true });
  private readonly watch = h("a", { class: "button quiet", target: "_blank", hidden: true }, words.watch);
  private readonly update = button(words.update, () => this.useLatest(), "quiet");
  private readonly leaveButton = button(memberWords.leave, () => this.leave(), "quiet");
  private isIn = true;

  constructor(
    private readonly entry: Entry,
    private readonly editor: Editor,
    private readonly closed: () => void,
  ) {
    const { code, name, program } = entry;
    const token = keptBotToken(name);
    keepEntry(entry);
    this.element = h(
      "div",
      { class: "stack" },
      h("h2", { tabindex: -1 }, h("bdi", {}, name), ` · ${nameRoom(code, lang)}`),
      h("div", {}, this.progress.element, this.standing),
      this.fault,
      this.foul,
      h("div", { class: "row" }, this.watch, this.update, this.leaveButton),
      this.offline.element,
    );
    this.bot = new RoomBot({ code, token }, program, {
      room: (room, now) => this.show(room, now),
      connection: this.offline.connection,
      hindered: (why) => fill(this.fault, why),
      dismissed: ({ detail }) => this.finish(detail),
      fouled: (failure) => this.showFoul(words.fouled, describeFailure(failure, editor)),
      broken: (program, crash) => {
        this.showFoul(words.broken, describeCrash(program, crash, editor));
        this.foul.scrollIntoView({ block: "nearest" });
      },
    });
    flagTab(nameRoom(code, lang));
    const { signal } = this.closing;
    addEventListener("beforeunload", (event) => this.isIn && keptBotToken(name) && event.preventDefault(), {
      signal,
    });
  }

  private show(room: Room, now: string): void {
    const own = room.members.find(({ id }) => id === room.you);
    const match = ownMatch(room);
    const place = own && room.status !== "open" && words.standing(own.rank, localDecimal(own.points, lang));
    this.progress.show(room, now);
    set(this.watch, { hidden: !match, href: match && boardAddress(match.id) });
    if (own?.status !== "present" && own?.status !== "away") this.finish(words.out);
    else if (room.status === "ended") this.finish(`${place}`);
    else this.say([place, words.keepOpen].filter(Boolean).join(" "));
  }

  private showFoul(summary: string, details: HTMLElement[]): void {
    fill(this.foul, h("p", {}, summary), ...details).hidden = false;
    announce(summary);
  }

  private say(text: string): void {
    if (this.standing.textContent !== text) fill(this.standing, text);
  }

  private useLatest(): void {
    const { program } = this.editor;
    this.bot.use(program);
    keepEntry({ ...this.entry, program });
    this.foul.hidden = true;
    toast(words.updated);
  }

  private async leave(): Promise<void> {
    if (!this.isIn) return this.close();
    const { leaveTitle: title, leave: action } = memberWords;
    if (!(await askFirst({ title, action, detail: words.leaveDetail }))) return;
    const answer = await this.bot.leave();
    if (answer.ok) this.close();
    else fill(this.fault, answer.problem.detail);
  }

  private finish(why: string): void {
    this.isIn = false;
    this.bot.stop();
    this.progress.stop();
    this.offline.hide();
    keepEntry(undefined);
    flagTab(false);
    this.say(why);
    this.watch.hidden = this.update.hidden = true;
    fill(this.leaveButton, words.close);
  }

  private close(): void {
    this.finish("");
    this.closing.abort();
    this.closed();
  }
}
