import type {
  Account,
  Habits,
  HeldSeat,
  IssuedPass,
  Log,
  MatchSummary,
  Player,
  Progress,
  Renewal,
} from "../worker/api/contract.ts";
import { type Answer, type LogPage, type Paged, randomKey } from "./http.ts";
import { OwnerHttp } from "./owner-http.ts";

export interface MatchesPage extends Paged {
  matches: MatchSummary[];
}

const ME = "/api/players/me";
const SEATS_AT_ONCE = 20;

/** The routes of players. Each but `create` and `open` takes the player's token. */
export class PlayerApi extends OwnerHttp {
  create(
    player: { name?: string | null; bot?: boolean } = {},
    key = randomKey(),
  ): Promise<Answer<{ player: Player; token: string }>> {
    return this.json("/api/players", { body: { ...player, key }, retry: true });
  }

  read(token: string): Promise<Answer<Account>> {
    return this.json(ME, { token });
  }

  /** For another device. It works once, for ten minutes. */
  pass(token: string, key = randomKey()): Promise<Answer<IssuedPass>> {
    return this.json(`${ME}/passes`, { token, body: { key }, retry: true });
  }

  renewRecoveryCode(token: string, key = randomKey()): Promise<Answer<Renewal>> {
    return this.json(`${ME}/recovery-code`, { token, body: { key }, retry: true });
  }

  /** Takes a pass, its link or a recovery code. The key that spent a pass gets the same answer again. */
  open(secret: string, key = randomKey()): Promise<Answer<Account & { token: string }>> {
    return this.json("/api/players/open", { body: { secret, key }, retry: true });
  }

  rename(token: string, name: string | null): Promise<Answer<{ player: Player }>> {
    return this.json(ME, { method: "PATCH", token, body: { name }, retry: true });
  }

  erase(token: string): Promise<Answer<null>> {
    return this.delete(ME, token);
  }

  /** The newest, or the page that an earlier one named as `next`. With `open`, only those that have not ended. */
  matches(token: string, { open = false, next = "" } = {}): Promise<Answer<MatchesPage>> {
    // Only the query is followed, so that the token goes to no other address.
    return this.jsonPage(`${ME}/matches?${next.split("?")[1] ?? `open=${open}`}`, token);
  }

  /** Takes along seats that were got with no player. Gives the matches whose seats are now this player's. */
  async claim(token: string, seats: HeldSeat[]): Promise<Answer<{ claimed: string[] }>> {
    const claimed: string[] = [];
    for (let from = 0; from < seats.length; from += SEATS_AT_ONCE) {
      const batch = seats.slice(from, from + SEATS_AT_ONCE).map(({ id, token }) => ({ id, token }));
      const answer = await this.json<{ claimed: string[] }>(`${ME}/matches`, {
        token,
        body: { seats: batch },
        retry: true,
      });
      if (!answer.ok) return answer;
      claimed.push(...answer.value.claimed);
    }
    return { ok: true, value: { claimed } };
  }

  removeMatch(token: string, id: string): Promise<Answer<null>> {
    return this.delete(`${ME}/matches/${encodeURIComponent(id)}`, token);
  }

  /** The log of the player's own matches: the newest, or the page that an earlier one named as `next`. */
  log(token: string, next?: string): Promise<Answer<LogPage>> {
    return this.text(`${ME}/log?${next?.split("?")[1] ?? `lang=${this.lang}`}`, token);
  }

  /** The same page as data. */
  logJson(token: string, next?: string): Promise<Answer<Log & Paged>> {
    return this.jsonPage(`${ME}/log.json?${next?.split("?")[1] ?? `lang=${this.lang}`}`, token);
  }

  matchesCsv(token: string): Promise<Answer<Uint8Array<ArrayBuffer>>> {
    return this.csv(`${ME}/matches.csv`, token);
  }

  progress(token: string): Promise<Answer<Progress>> {
    return this.json(`${ME}/progress`, { token });
  }

  habits(token: string): Promise<Answer<Habits>> {
    return this.json(`${ME}/habits`, { token });
  }

  forgetHabits(token: string): Promise<Answer<null>> {
    return this.delete(`${ME}/habits`, token);
  }
}
