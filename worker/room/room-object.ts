import { sha256Hex } from "../../engine/chance.ts";
import { type Outcome, ok, type Refused } from "../../engine/outcome.ts";
import { CONTEST_GAME } from "../../games/contests.ts";
import type { Lang } from "../../words/language.ts";
import { longerTokenHash, newSecret, opens, playerIdOf } from "../durable/credentials.ts";
import { inSlices } from "../durable/pacing.ts";
import type { MatchOutcome } from "../durable/peers.ts";
import { askMatch, askPlayer, type NameChange, type RoomPeer } from "../durable/peers.ts";
import { makeLines } from "../log/lines.ts";
import { checkOptions } from "../match/new-match.ts";
import { MATCHES_A_LOG_PAGE } from "../protocol/limits.ts";
import { KEY_MADE_ANOTHER } from "../protocol/match-refusals.ts";
import { NO_SUCH_PLAYER, PLAYER_REQUIRED } from "../protocol/player-refusals.ts";
import type { RejoinCode, RemovedMember, Room } from "../protocol/room.ts";
import { CODE_TAKEN, HOST_REQUIRED, NO_SUCH_MEMBER, NOT_THE_HOST } from "../protocol/room-refusals.ts";
import { rowLimit } from "./budget.ts";
import { RoomLifecycle } from "./lifecycle.ts";
import {
  admit,
  isHost,
  leave,
  memberOf,
  playerOf,
  remove,
  restore,
  unname,
  wasErased,
} from "./membership.ts";
import { listRemoved } from "./present.ts";
import { issueRejoinCode, useRejoinCode } from "./rejoin.ts";
import { overrule } from "./results.ts";
import { standingsCsv } from "./standings-csv.ts";
import type { RoomStore, Rules, StoredMember } from "./store.ts";
import { closeRound, end, inPlay, start, takeResult } from "./tournament.ts";
import { setPaused } from "./waiting.ts";

const HOST_ACTIONS = {
  end,
  pause: (store: RoomStore) => setPaused(store, true),
  resume: (store: RoomStore) => setPaused(store, false),
};

type Token = string | undefined;

/** The Durable Object of one tournament: what can be asked of it, and by whom. */
export class RoomObject extends RoomLifecycle implements RoomPeer {
  async create(code: string, token: string, rules: Rules): Promise<Outcome<Room>> {
    const unplayable = await inSlices(checkOptions(CONTEST_GAME, rules.options));
    if (unplayable) return unplayable;
    const hostHash = sha256Hex(token);
    const store = this.makeIfMissing({
      code,
      hostHash,
      secret: newSecret(),
      rules,
      status: "open",
      round: 0,
    });
    if (!store.ok) return CODE_TAKEN;
    const { head } = store.value;
    if (head.hostHash !== hostHash || head.erased) return CODE_TAKEN;
    return JSON.stringify(head.rules) === JSON.stringify(rules) ? this.read(token) : KEY_MADE_ANOTHER;
  }

  read(token: Token, { brief = false, passive = false } = {}): Outcome<Room> {
    return this.withRoom((store) => {
      const viewer = this.arrive(store, { token, passive });
      return ok(this.snapshot(store).seenBy({ ...viewer, brief }));
    });
  }

  /** With a rejoin code, the player takes the place that it is for. */
  async join(token: Token, rejoinCode?: string): Promise<Outcome<Room>> {
    return this.withRoom(async ({ head }) => {
      const id = playerIdOf(token);
      if (!id) return token === undefined ? PLAYER_REQUIRED : NO_SUCH_PLAYER;
      // The player notes the room first, so that their name is never in a room that they could not tell.
      const player = await askPlayer(this.env, id, (peer) => peer.enterRoom(head.code));
      if (!player.ok) return player;
      if (!opens(token, player.value)) return NO_SUCH_PLAYER;
      return this.#change(token, (store) =>
        rejoinCode === undefined
          ? admit(store, player.value)
          : useRejoinCode(store, player.value, rejoinCode),
      );
    });
  }

  start(token: Token, rounds?: number): Promise<Outcome<Room>> {
    return this.#change(
      token,
      (store) => this.#unlessHost(store, token) ?? start(store, rowLimit(this.env), rounds),
    );
  }

  act(token: Token, action: keyof typeof HOST_ACTIONS): Promise<Outcome<Room>> {
    return this.#change(token, (store) => this.#unlessHost(store, token) ?? HOST_ACTIONS[action](store));
  }

  closeRound(token: Token, round?: number): Promise<Outcome<Room>> {
    return this.#change(token, (store) => this.#unlessHost(store, token) ?? closeRound(store, round));
  }

  overrule(token: Token, id: string, winner: string | null): Promise<Outcome<Room>> {
    return this.#change(token, (store) => this.#unlessHost(store, token) ?? overrule(store, id, winner));
  }

  removeMember(token: Token, id: string): Promise<Outcome<Room>> {
    return this.#change(token, (store) => {
      const member = store.members.all.find((one) => one.id === id);
      if (member && member.playerId === playerOf(store, token) && !wasErased(member))
        return leave(store, member);
      return this.#hostOnMember(store, token, id, remove);
    });
  }

  removedMembers(token: Token): Outcome<RemovedMember[]> {
    return this.withRoom((store) => this.#unlessHost(store, token) ?? ok(listRemoved(store)));
  }

  restoreMember(token: Token, id: string): Promise<Outcome<Room>> {
    return this.#change(token, (store) => this.#hostOnMember(store, token, id, restore));
  }

  issueRejoinCode(token: Token, id: string): Outcome<RejoinCode> {
    return this.withRoom((store) => this.#hostOnMember(store, token, id, issueRejoinCode));
  }

  async erase(token: Token): Promise<Outcome<null>> {
    return this.withRoom(
      (store) => this.#unlessHost(store, token) ?? this.eraseRoom(store).then(() => ok(null)),
    );
  }

  recovery(token: Token): Outcome<string | undefined> {
    return this.withRoom((store) => this.#unlessHost(store, token) ?? ok(store.head.recovery));
  }

  /** A longer token replaces one that links may hold. Says whether such a one still works. */
  renewRecovery(token: string, recovery: string): Outcome<boolean> {
    return this.withRoom((store) => {
      const refused = this.#unlessHost(store, token);
      if (refused) return refused;
      const hostHash = store.head.tokenInLinks && longerTokenHash(token);
      store.update({ recovery, ...(hostHash && { hostHash, tokenInLinks: undefined }) });
      return ok(store.head.tokenInLinks ?? false);
    });
  }

  standingsCsv(lang: Lang): Outcome<string> {
    return this.withRoom((store) => ok(standingsCsv(this.snapshot(store).seenBy({}), lang)));
  }

  /** Its matches in the order paired, from the one at `from`. One that has been erased is left out. */
  async log(lang: Lang, from: number): Promise<Outcome<{ text: string; next?: number }>> {
    return this.withRoom(async (store) => {
      const { matches } = this.snapshot(store).seenBy({});
      const to = from + MATCHES_A_LOG_PAGE;
      let text = "";
      for (const { id } of matches.slice(from, to)) {
        const entry = await askMatch(this.env, id, (match) => match.logEntry());
        if (entry.ok) text += makeLines(entry.value, lang);
        else if (entry.refusal.status >= 500) return entry;
      }
      return ok({ text, next: to < matches.length ? to : undefined });
    });
  }

  /** Not awaited: the room may be waiting for this very match. */
  report(outcome: MatchOutcome): Outcome<null> {
    return this.withRoom((store) => {
      store.atomically(() => takeResult(store, outcome));
      // Those who were at the match are on their way back to the room.
      const pair = store.matches.all.find(({ id }) => id === outcome.id)?.members ?? [];
      for (const member of store.members.all)
        if (outcome.present.some((seat) => pair[seat] === member.id)) this.expect(member);
      void this.settle(store);
      return ok(null);
    });
  }

  setDeserted(id: string, deserted: boolean): Outcome<null> {
    return this.withRoom((store) => {
      const match = inPlay(store).find((one) => one.id === id);
      if (match) store.matches.update(match, { deserted: deserted || undefined });
      void this.settle(store);
      return ok(null);
    });
  }

  /** A member keeps the name that was admitted until they join again, so only an erasure is heeded. */
  async takeName({ id, erased }: NameChange): Promise<Outcome<null>> {
    const changed = await this.#change(undefined, (store) => {
      const member = memberOf(store, id);
      if (!member || !erased) return;
      unname(store, member);
      leave(store, member);
    });
    return changed.ok ? ok(null) : changed;
  }

  takeToken(playerId: string, tokenHash: string): Outcome<null> {
    return this.withRoom((store) => {
      const member = memberOf(store, playerId);
      if (member) store.members.update(member, { tokenHash });
      return ok(null);
    });
  }

  async #change(token: Token, change: (store: RoomStore) => Refused | undefined): Promise<Outcome<Room>> {
    return this.withRoom(
      (store) => store.atomically(() => change(store)) ?? this.settle(store).then(() => this.read(token)),
    );
  }

  #hostOnMember<Reply>(
    store: RoomStore,
    token: Token,
    id: string,
    act: (store: RoomStore, member: StoredMember) => Reply,
  ): Reply | Refused {
    const member = store.members.all.find((one) => one.id === id);
    return this.#unlessHost(store, token) ?? (member ? act(store, member) : NO_SUCH_MEMBER);
  }

  #unlessHost(store: RoomStore, token: Token): Refused | undefined {
    if (token === undefined) return HOST_REQUIRED;
    return isHost(store, token) ? undefined : NOT_THE_HOST;
  }
}
