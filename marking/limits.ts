/** For one case. A right answer takes a few milliseconds of CPU time, however busy the machine is. */
export const RUNNING = {
  cpuMs: 1000,
  wallMs: 20_000,
  memoryMB: 256,
  outputBytes: 16_384,
  spareDraws: 100,
  threads: 100,
};

/** Once a submission has passed one of these, lest one endless loop cost the whole limit in every case. */
export const RUNNING_AGAIN = { cpuMs: 250, wallMs: 3000 };

export type TimeLimit = keyof typeof RUNNING_AGAIN;

/** A case may also take so many times the CPU time that the solution took in it. */
export const TIMES_THE_SOLUTION = 5;

/** Only a limit that was passed shrinks: a loop in one case must not fail the pauses for suspense in another. */
export function limitsAfter(passed: TimeLimit[]): typeof RUNNING {
  return { ...RUNNING, ...Object.fromEntries(passed.map((limit) => [limit, RUNNING_AGAIN[limit]])) };
}
