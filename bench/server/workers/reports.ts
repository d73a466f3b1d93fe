// What the measuring Workers tell the benchmark.

export interface Counts {
  workerRequests: number;
  objectCalls: number;
  alarms: number;
  messages: number;
  /** By the kind of object and the cause. */
  rows: Record<string, number>;
  kvWrites: number;
  /** For each match. */
  kvBytes: number[];
  objectBytes: number[];
}

/** For every route of the app, the milliseconds of each request that it accepted. */
export type Timings = Record<string, number[]>;
