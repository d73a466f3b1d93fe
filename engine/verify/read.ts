import * as z from "zod";
import { FORMAT } from "../format.ts";
import { invalid, parseInput } from "../input.ts";
import { type Outcome, ok, type Refused } from "../outcome.ts";
import { recordHeadSchema } from "../record.ts";
import { holdsMoreThan } from "./difference.ts";
import { MAX_CONTAINERS, MAX_NESTING, MAX_RECORD_LENGTH, MAX_VALUES_IN_PART } from "./limits.ts";
import {
  newerFormat,
  notARecord,
  notJson,
  partTooLarge,
  tooDeep,
  tooLarge,
  tooManyContainers,
} from "./refusals.ts";

/** A game's own parts stay exactly as written, because the replay is compared with them. */
const writtenSchema = recordHeadSchema.extend({
  options: z.unknown(),
  result: z.unknown(),
  moves: z.array(z.unknown()),
  events: z.array(z.unknown()),
});

export type WrittenRecord = z.infer<typeof writtenSchema>;

const newerSchema = z.object({ format: z.int().gt(FORMAT) });

export function readRecord(text: string, gameNames: string[]): Outcome<WrittenRecord> {
  if (text.length > MAX_RECORD_LENGTH) return tooLarge();
  const overgrown = checkNesting(text);
  if (overgrown) return overgrown;
  let json: unknown;
  try {
    // `trim` also takes off a byte-order mark.
    json = JSON.parse(text.trim());
  } catch (error) {
    return notJson((error as Error).message);
  }
  const newer = newerSchema.safeParse(json);
  if (newer.success) return newerFormat(newer.data.format);
  const written = parseInput(writtenSchema.extend({ game: z.enum(gameNames) }), json);
  return written.ok ? written : notARecord(written.refusal);
}

/** A schema lists every fault before it answers, so the size of what it is given is bounded first. */
export function readPart<T>(schema: z.ZodType<T>, part: unknown, path: (string | number)[]): Outcome<T> {
  if (holdsMoreThan(part, MAX_VALUES_IN_PART)) return partTooLarge(z.core.toDotPath(path));
  const parsed = schema.safeParse(part);
  if (parsed.success) return ok(parsed.data);
  const issues = parsed.error.issues.map((issue) => ({ ...issue, path: [...path, ...issue.path] }));
  return notARecord(invalid(new z.ZodError(issues)).refusal);
}

/** Counts brackets before `JSON.parse` does, since it spends some 50 bytes of memory on each. */
export function checkNesting(json: string): Refused | undefined {
  let depth = 0;
  let containers = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (character === "\\") index++;
    else if (inString) continue;
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") {
      if (++depth > MAX_NESTING) return tooDeep();
      if (++containers > MAX_CONTAINERS) return tooManyContainers();
    }
  }
  return undefined;
}
