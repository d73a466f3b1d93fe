import { DurableObject } from "cloudflare:workers";
import { type Outcome, ok, type Refused } from "../../engine/outcome.ts";
import { byGame } from "../../games/registry.ts";
import type { Lang } from "../../words/language.ts";
import { Alarm } from "../durable/alarm.ts";
import { ID_PATTERN } from "../durable/credentials.ts";
import { BUSY, isTemporary } from "../durable/objects.ts";
import { Outbox } from "../durable/outbox.ts";
import { inSlices } from "../durable/pacing.ts";
import type { NameChange, SeatedPlayer } from "../durable/peers.ts";
import {
  askMatch,
  type HistoryEntry,
  type Introduction,
  type MatchKind,
  type PeerEnv,
  type PlayerPeer,
} from "../durable/peers.ts";
import { shortageOf } from "../durable/shortage.ts";
import { dropTablesBut, erasureTime, openHeader, type Schema } from "../durable/storage.ts";
import { type LogExcerpt, type LogForm, renderLog } from "../log/render.ts";
import type { MatchSummary } from "../protocol/match.ts";
import type { Account, Habits, HeldSeat, Progress } from "../protocol/player.ts";
import { KEY_OF_DELETED_PLAYER, NO_SUCH_PLAYER } from "../protocol/player-refusals.ts";
import { HISTORY_TABLES, History, type HistoryPage } from "./history.ts";
import { matchesCsv } from "./matches-csv.ts";
import { Memories } from "./memories.ts";
import { NameHolders, queueRoomChecks } from "./name-holders.ts";

const SCHEMA: Schema = {
  table: "profile",
  format: 2,
  migrations: {
    2(sql) {
      sql.exec(
        "UPDATE profile SET json = json_set(json, '$.tokenInLinks', json('true')) WHERE json ->> 'erased' IS NULL",
      );
      queueRoomChecks(sql);
      // It cost two rows a match, and spared no read.
      sql.exec("DROP INDEX IF EXISTS usual_opponents");
    },
  },
  missing: NO_SUCH_PLAYER,
};
const PROFILE_TABLE = "CREATE TABLE profile (id INTEGER PRIMARY KEY, json TEXT NOT NULL);";
const DONE = ok(null);

interface Profile extends SeatedPlayer {
  format: number;
  /** The id of the recovery code that stands. */
  recovery?: string;
  /** They were made in format 1, whose links held the token, and it has not been replaced. */
  tokenInLinks?: true;
  /** The other tables go once everyone has been told. This row stays, or the key would make the token work again. */
  erased?: true;
}

/** The Durable Object of one person or bot. It is named by the hash of their token, which only they can give. */
export class PlayerObject extends DurableObject<PeerEnv> implements PlayerPeer {
  readonly #sql = this.ctx.storage.sql;
  readonly #history = new History(this.#sql);
  readonly #memories = new Memories(this.#sql);
  readonly #alarm = new Alarm(this.ctx, this.env);
  readonly #holders = new NameHolders(this.#sql, this.env, (code) => this.#history.unnameRoom(code));
  readonly #outbox: Outbox = new Outbox(
    this.ctx.storage,
    () => {
      const profile = this.#profile();
      return profile.ok ? this.#holders.messagesOwed(profile.value) : [];
    },
    () => this.#sendOwed(),
  );

  create(player: SeatedPlayer): Outcome<SeatedPlayer> {
    const profile = this.#profile();
    if (profile.ok) return profile.value.erased ? KEY_OF_DELETED_PLAYER : ok(present(profile.value));
    if (profile !== NO_SUCH_PLAYER) return profile;
    this.ctx.storage.transactionSync(() => {
      this.#sql.exec(PROFILE_TABLE + HISTORY_TABLES);
      this.#save({ ...player, format: SCHEMA.format });
    });
    return ok(player);
  }

  introduce(kind?: MatchKind): Outcome<Introduction> {
    return this.#withProfile((profile) =>
      ok({ player: present(profile), memory: kind && this.#memories.recall(kind.game, kind.options) }),
    );
  }

  account(): Outcome<Account> {
    return this.#withProfile(({ name, bot, recovery }) =>
      ok({ player: { name, bot }, hasRecoveryCode: recovery ? true : undefined }),
    );
  }

  recovery(): Outcome<string | undefined> {
    return this.#withProfile(({ recovery }) => ok(recovery));
  }

  /** With the hash of a longer token, that one replaces a token that links may hold. Says whether one still works. */
  async renewRecovery(recovery: string, tokenHash?: string): Promise<Outcome<boolean>> {
    return this.#withProfile(async (profile) => {
      const replaces = profile.tokenInLinks && tokenHash !== undefined;
      this.#save({ ...profile, recovery, ...(replaces && { tokenHash, tokenInLinks: undefined }) });
      if (!replaces) return ok(profile.tokenInLinks ?? false);
      this.#holders.queueNewToken();
      await this.#tellHolders();
      return ok(false);
    });
  }

  async rename(name: string | null): Promise<Outcome<SeatedPlayer>> {
    return this.#withProfile(async (profile) => {
      if (name !== profile.name) {
        this.ctx.storage.transactionSync(() => {
          this.#save({ ...profile, name });
          this.#holders.queueRename();
        });
        await this.#tellHolders();
      }
      return ok(present({ ...profile, name }));
    });
  }

  async erase(): Promise<Outcome<null>> {
    return this.#withProfile(async (profile) => {
      this.ctx.storage.transactionSync(() => {
        this.#save({ id: profile.id, format: profile.format, name: null, erased: true });
        this.#holders.queueErasure();
      });
      await this.#tellHolders();
      return DONE;
    });
  }

  /** Gives the ids of the matches whose seats are now this player's. */
  async claim(seats: HeldSeat[]): Promise<Outcome<string[]>> {
    return this.#withProfile(async (profile) => {
      const asked = seats.filter(({ id }) => ID_PATTERN.test(id));
      const answers = await Promise.all(
        asked.map(({ id, token }) => askMatch(this.env, id, (match) => match.claim(token, present(profile)))),
      );
      const shortage = answers.find((answer): answer is Refused => !answer.ok && !!shortageOf(answer));
      if (shortage) return shortage;
      // Not the match's own refusal, which would say that nothing has changed.
      if (answers.some((answer) => !answer.ok && answer.refusal.status >= 500)) return BUSY;
      return ok(asked.filter((_, index) => answers[index]?.ok).map(({ id }) => id));
    });
  }

  async matches(open: boolean, cursor?: string): Promise<Outcome<HistoryPage>> {
    return this.#withHistory(async () => {
      const page = this.#history.page(open, cursor);
      const matches = await Promise.all(page.matches.map((known) => this.#refresh(known)));
      return ok({ ...page, matches: matches.filter(({ result }) => !open || !result) });
    });
  }

  /** The log of a page of the list. A match that has been erased is left out. */
  async log(form: LogForm, lang: Lang, from?: string): Promise<Outcome<LogExcerpt>> {
    return this.#withProfile(async () => {
      const { matches, cursor } = this.#history.page(false, from);
      const asked = await Promise.all(
        matches.map(({ id }) => askMatch(this.env, id, (match) => match.logEntry())),
      );
      const failure = asked.find((entry): entry is Refused => !entry.ok && isTemporary(entry));
      const entries = asked.flatMap((entry) => (entry.ok ? entry.value : []));
      return failure ?? ok({ body: await inSlices(renderLog(entries, form, lang)), cursor });
    });
  }

  matchesCsv(lang: Lang): Promise<Outcome<string>> {
    return this.#withHistory(() => ok(matchesCsv(this.#history.all(), lang)));
  }

  removeMatch(id: string): Outcome<null> {
    return this.#change(() => this.#history.remove(id));
  }

  progress(): Promise<Outcome<Progress>> {
    return this.#withHistory(() => ok({ games: byGame((game) => this.#history.progress(game)) } as Progress));
  }

  habits(): Outcome<Habits> {
    return this.#withProfile(() => ok({ games: byGame((game) => this.#memories.noticed(game)) } as Habits));
  }

  forgetHabits(): Outcome<null> {
    return this.#change(() => this.#memories.forget());
  }

  report(report: HistoryEntry): Outcome<null> {
    const { game, options } = report.summary;
    return this.#change(() => {
      if (this.#history.take(report)) this.#memories.learn(game, options, report.events ?? []);
    });
  }

  unseat(matchId: string): Outcome<null> {
    return this.#change(() => this.#history.forget(matchId));
  }

  enterRoom(code: string): Outcome<SeatedPlayer> {
    return this.#withProfile((profile) => {
      this.#holders.noteRoom(code);
      return ok(present(profile));
    });
  }

  /** An opponent's. */
  takeName(change: NameChange): Outcome<null> {
    return this.#change(() => this.#history.takeName(change));
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(
      () => this.#profile(),
      () => this.#tellHolders(),
    );
  }

  /** A match tells of its start and its end, not of each move. One that cannot answer is shown as last heard of. */
  async #refresh(known: MatchSummary): Promise<MatchSummary> {
    if (known.result) return known;
    const now = await askMatch(this.env, known.id, (match) => match.summary(known.seat)).catch(
      () => undefined,
    );
    return now?.ok ? now.value : known;
  }

  /** Settles when they have been told, or will be from the alarm. */
  #tellHolders(): Promise<void> {
    this.#outbox.hurry();
    this.#sendOwed();
    return this.#outbox.answered();
  }

  #sendOwed(): void {
    const retryAt = this.#outbox.send();
    const profile = this.#profile();
    const isErased = profile.ok && profile.value.erased;
    this.#alarm.wakeBy(isErased ? retryAt : Math.min(retryAt, this.#expire()));
    if (isErased && !Number.isFinite(retryAt)) dropTablesBut(this.#sql, "profile");
  }

  /** The list loses a match when `RETENTION_DAYS` erases it. Gives the time of the next, for which the alarm is set. */
  #expire(): number {
    const nextAt = this.#history.expire(erasureTime(this.env, 0));
    if (Number.isFinite(nextAt)) this.#alarm.wakeBy(nextAt);
    return nextAt;
  }

  #profile(): Outcome<Profile> {
    return openHeader(this.ctx.storage, SCHEMA);
  }

  #save(profile: Profile): void {
    this.#sql.exec("INSERT OR REPLACE INTO profile VALUES (0, ?)", JSON.stringify(profile));
  }

  #withProfile<Reply>(use: (profile: Profile) => Reply): Reply | Refused {
    return this.#alarm.guard(() => {
      const profile = this.#profile();
      if (!profile.ok) return profile;
      if (profile.value.erased) return NO_SUCH_PLAYER;
      this.#expire();
      return use(profile.value);
    });
  }

  /** For what shows opponents' names, which must first lose those of the rooms that are gone. */
  async #withHistory<Reply>(use: () => Reply | Promise<Reply>): Promise<Reply | Refused> {
    await this.#withProfile(() => this.#holders.owesRooms() && this.#tellHolders());
    return this.#withProfile(use);
  }

  #change(write: (profile: Profile) => void): Outcome<null> {
    return this.#withProfile((profile) => {
      this.ctx.storage.transactionSync(() => write(profile));
      this.#expire();
      return DONE;
    });
  }
}

function present({ id, name, bot, tokenHash }: Profile): SeatedPlayer {
  return { id, name, bot, tokenHash };
}
