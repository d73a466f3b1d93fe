const PREFIX = "sobremesa.";
const FORMAT = 1;
/** They belong to the device. Everything else is its user's, and goes with them. */
const PREFERENCES = ["lang", "theme", "sound"];
/** A random number that lasts from a user's first stored value to the next wipe. Each tab has a copy. */
const MARK = "mark";

/** What the browser refused to store, so that a match can still be played in this tab. */
const unsaved = new Map<string, unknown>();

/** The mark as this page last saw it. */
let mark = loadForTab<number>(MARK);
adoptMark();
let isLeaving = false;

/** Each value has a key of its own and is read afresh, so tabs never overwrite each other's work. */
export function load<Value>(name: string): Value | undefined {
  if (unsaved.has(name)) return unsaved.get(name) as Value;
  try {
    const { format, value } = JSON.parse(localStorage[PREFIX + name]);
    return format === FORMAT ? value : undefined;
  } catch {
    return undefined;
  }
}

export function save(name: string, value: unknown): void {
  if (PREFERENCES.includes(name) || markAsUsed()) write(name, value);
}

function write(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ format: FORMAT, value }));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** Whether a reload would lose nothing. */
export function isAllSaved(): boolean {
  return unsaved.size === 0;
}

/** What was on show in this tab before a reload, such as a change of language makes. */
export function loadForTab<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage[PREFIX + name]).value;
  } catch {
    return undefined;
  }
}

export function saveForTab(name: string, value: unknown): void {
  if (markAsUsed()) writeForTab(name, value);
}

function writeForTab(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(PREFIX + name, JSON.stringify({ format: FORMAT, value }));
  } catch {
    // The page goes on as well without it, until it is reloaded.
  }
}

export function discard(name: string): void {
  unsaved.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // A browser that refuses its storage has nothing in it.
  }
}

/** The values whose names start with `group`. */
export function loadAll<Value>(group: string): Value[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + group))
      .flatMap((key) => load<Value>(key.slice(PREFIX.length)) ?? []);
  } catch {
    return [];
  }
}

/** Takes all but the preferences out of this browser. The other tabs follow, in `reloadWhenWiped`. */
export function wipe(): void {
  markAsUsed();
  // First, so that no other tab stores anything more.
  discard(MARK);
  unsaved.clear();
  try {
    for (const key of Object.keys(localStorage))
      if (!PREFERENCES.includes(key.slice(PREFIX.length))) localStorage.removeItem(key);
  } catch {
    // A browser that refuses its storage has nothing in it.
  }
  adoptMark();
}

/** What was wiped must not stay on show in another tab, or behind Back. */
export function reloadWhenWiped(): void {
  const leave = (): void => {
    isLeaving = true;
    // A match's address, or a room's, would show its names and store it again.
    if (location.search) location.replace("/");
    else location.reload();
  };
  addEventListener("storage", ({ key, newValue }) => key === PREFIX + MARK && !newValue && leave());
  addEventListener("pageshow", ({ persisted }) => persisted && mark !== load(MARK) && leave());
}

/** What is given up in one tab must not stay in use in another, or behind Back. */
export function reloadUnless(isKept: () => unknown): void {
  // A reload would call off the departure that a wipe has begun.
  const check = (): unknown => isLeaving || isKept() || location.reload();
  check();
  addEventListener("storage", check);
  addEventListener("pageshow", check);
}

/** Says no on a page that has yet to hear of a wipe. */
function markAsUsed(): boolean {
  if (!load(MARK)) {
    if (mark) return false;
    write(MARK, Math.random());
  }
  if (!mark) adoptMark();
  return true;
}

/** A tab with another mark was the last user's, even if it was closed or asleep when they left. */
function adoptMark(): void {
  const isStale = mark && mark !== load(MARK);
  mark = load(MARK);
  try {
    if (isStale) sessionStorage.clear();
  } catch {
    // It has nothing in it.
  }
  if (mark) writeForTab(MARK, mark);
}
