import { load } from "../storage/storage.ts";
import type { SoundName } from "./synth.ts";

export function soundIsOn(): boolean {
  return load("sound") === true;
}

/** Plays a sound if the player has switched sound on. The synthesizer loads only then. */
export function playSound(name: SoundName): void {
  if (soundIsOn()) import("./synth.ts").then(({ synthesize }) => synthesize(name), console.warn);
}
