export interface RetentionEnv {
  /** Erases a match or a room this many days after its end, or after it was abandoned. Unset, they are kept. */
  RETENTION_DAYS?: string;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** When something that ended then is to be erased. Anything but a positive number of days erases nothing. */
export function erasureTime({ RETENTION_DAYS }: RetentionEnv, endedAt: number): number {
  const days = Number(RETENTION_DAYS);
  return days > 0 ? endedAt + days * DAY_MS : Number.POSITIVE_INFINITY;
}
