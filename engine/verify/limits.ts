/** In characters. The longest match, indented, takes under half of it. */
export const MAX_RECORD_LENGTH = 16_000_000;

/** The most values that the options or one move may hold. Real ones hold under 2,000. */
export const MAX_VALUES_IN_PART = 5000;

/** How deep a record's lists and objects may lie inside each other. Real ones stop short of ten. */
export const MAX_NESTING = 64;

/** The most lists and objects in a record. */
export const MAX_CONTAINERS = 1_000_000;
