import * as z from "zod";
import { FORMAT } from "../format.ts";
import { invalid, parseInput } from "../input.ts";
import { type Outcome, ok } from "../outcome.ts";
import { recordHeadSchema } from "../record.ts";
import { checkPartSize, checkRecordSize } from "./limits.ts";
import { newerFormat, notARecord, notJson } from "./refusals.ts";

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
  const overgrown = checkRecordSize(text);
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
  const overgrown = checkPartSize(part, z.core.toDotPath(path));
  if (overgrown) return overgrown;
  const parsed = schema.safeParse(part);
  if (parsed.success) return ok(parsed.data);
  const issues = parsed.error.issues.map((issue) => ({ ...issue, path: [...path, ...issue.path] }));
  return notARecord(invalid(new z.ZodError(issues)).refusal);
}
