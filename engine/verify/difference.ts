import { printable } from "../../words/text.ts";

const MAX_QUOTE_LENGTH = 70;

/** A place where a record departs from what it should hold. `undefined` is a value that is absent. */
export interface Difference {
  path: string;
  found: unknown;
  expected: unknown;
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** The first difference between two JSON values, whatever the order of their keys. */
export function findDifference(found: unknown, expected: unknown, path: string): Difference | undefined {
  if (!isContainer(found) || !isContainer(expected) || Array.isArray(found) !== Array.isArray(expected)) {
    return found === expected ? undefined : { path, found, expected };
  }
  const own = (from: Record<string, unknown>, key: string): unknown =>
    Object.hasOwn(from, key) ? from[key] : undefined;
  // In a list, whatever is extra starts right after the expected items.
  const extra = Array.isArray(expected) ? [String(expected.length)] : Object.keys(found);
  for (const key of [...Object.keys(expected), ...extra.filter((key) => !Object.hasOwn(expected, key))]) {
    const step = Array.isArray(expected) ? `[${key}]` : `.${clip(key)}`;
    const difference = findDifference(own(found, key), own(expected, key), path + step);
    if (difference) return difference;
  }
  return undefined;
}

/** Whether a JSON value holds more than `most` values, at any depth. It stops as soon as it knows. */
export function holdsMoreThan(value: unknown, most: number): boolean {
  const seen = [value];
  for (const next of seen) {
    const inside = isContainer(next) ? Object.values(next) : [];
    if (seen.length + inside.length > most) return true;
    seen.push(...inside);
  }
  return false;
}

/** Makes text from a record short, and safe to show. */
export function clip(text: string): string {
  return printable(text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text);
}

export function quote(value: unknown): string {
  if (isContainer(value)) return Array.isArray(value) ? "[…]" : "{…}";
  return typeof value === "string" ? `"${clip(value)}"` : String(value);
}
