// Every game's rules, for the replay and the check of a record. Import this on demand alone.
import { config } from "zod/v4/core";

// As it builds a schema, zod tries `new Function`, which the Content-Security-Policy reports. So it
// is told not to before the games load.
config({ jitless: true });

export const [
  { gameNamed },
  { replay },
  { compareWitnessed, describeCompared, describeVerified, MAX_RECORD_LENGTH, verifyRecord },
] = await Promise.all([
  import("../../games/registry.ts"),
  import("../../engine/replay.ts"),
  import("../../games/verify.ts"),
]);
