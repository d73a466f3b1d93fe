const PREFIX = "sobremesa.";
const FORMAT = 1;

/** What the browser refused to store, so that a match can still be played in this tab. */
const unsaved = new Map<string, unknown>();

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
