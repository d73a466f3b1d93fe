const MB = 2 ** 20;

/** For one submission, with the zips inside it. Only `.java` files and inner zips are ever unpacked. */
export const READING = {
  zipMB: 200,
  entries: 20_000,
  unpackedMB: 50,
  zipDepth: 3,
  javaFileMB: 1,
};

/** For one case. A right answer takes a few milliseconds of CPU time, however busy the machine is. */
export const RUNNING = {
  cpuMs: 1000,
  wallMs: 20_000,
  memoryMB: 256,
  outputBytes: 16_384,
  spareCards: 100,
};

/** Once a submission has run out of time, lest one endless loop cost the whole limit in every case. */
export const RUNNING_AGAIN: typeof RUNNING = { ...RUNNING, cpuMs: 250, wallMs: 3000 };

export function exceeds(bytes: number, limitMB: number): boolean {
  return bytes > limitMB * MB;
}
