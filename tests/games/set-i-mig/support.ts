import { startMatch } from "../test-match.ts";

export function holding(deck: string, script: number[], seed?: string) {
  const match = startMatch("set-i-mig", { deck, script }, seed);
  for (const _card of script.slice(1)) match.play({ type: "draw" });
  return match;
}
