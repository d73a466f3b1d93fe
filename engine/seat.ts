export const SEATS = [0, 1] as const;

/** Seat 0 created the match. Seat 1 is the CPU, the bank or a friend. */
export type Seat = (typeof SEATS)[number];

/** A seat, or `null` for a spectator. */
export type Viewer = Seat | null;

export type BySeat<T> = [T, T];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function bySeat<T>(make: (seat: Seat) => T): BySeat<T> {
  return [make(0), make(1)];
}

export function withSeat<T>(pair: BySeat<T>, seat: Seat, value: T): BySeat<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
