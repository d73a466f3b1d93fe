import type { Refused } from "../outcome.ts";
import { MAX_CONTAINERS, MAX_NESTING } from "./limits.ts";
import { tooDeep, tooManyContainers } from "./refusals.ts";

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
