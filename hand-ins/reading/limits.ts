const MB = 2 ** 20;

/** For one hand-in, with the zips inside it. */
export const READING = {
  /** Its zips, together. One within another is held in memory. */
  zipMB: 200,
  entries: 20_000,
  zipDepth: 3,
  /** The files that are wanted, together and each. */
  unpackedMB: 50,
  fileMB: 10,
  javaFileMB: 1,
};

/** A class's zip may be of any size, since only its list of entries is held. */
export const MAX_CLASS_ENTRIES = 500_000;

export function exceeds(bytes: number, limitMB: number): boolean {
  return bytes > limitMB * MB;
}
