/** For one case. A right answer takes a few milliseconds of CPU time, however busy the machine is. */
export const RUNNING = {
  cpuMs: 1000,
  wallMs: 20_000,
  memoryMB: 256,
  outputBytes: 16_384,
  spareDraws: 100,
  threads: 100,
};

/** Once a submission has run out of time, lest one endless loop cost the whole limit in every case. */
export const RUNNING_AGAIN: typeof RUNNING = { ...RUNNING, cpuMs: 250, wallMs: 3000 };
