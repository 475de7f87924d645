// With several pads, a stroke belongs to the pad that played that player's last one. Before their
// first, it belongs to whichever pad is busy with it. One shared pad so comes to be everybody's.

/** A pad that has been left alone for this many milliseconds is no longer busy. */
const BUSY_FOR = 2000;

/** For one round. */
export type PadTurns = {
  /** Whether this pad may act on this seat's stroke. If it may, it is now busy with it. */
  admit(pad: number, seat: number, now: number): boolean;
  noteStruck(seat: number): void;
  /** So that nobody is locked out, any pad can take a stroke over from one that is not busy. */
  takeOver(pad: number, seat: number, now: number): boolean;
  unplug(pad: number): void;
};

export function createPadTurns(): PadTurns {
  const owners = new Map<number, number>();
  let latest: { readonly pad: number; readonly seat: number; readonly at: number } | undefined;

  const busyWith = (seat: number, now: number): number | undefined =>
    latest?.seat === seat && now - latest.at < BUSY_FOR ? latest.pad : undefined;

  const hasPlayed = (pad: number): boolean => [...owners.values()].includes(pad);

  function holder(pad: number, seat: number, now: number): number {
    const busy = busyWith(seat, now) ?? pad;
    // Whoever is still drumming after their own stroke gives way to a pad that has yet to play.
    return owners.get(seat) ?? (hasPlayed(busy) && !hasPlayed(pad) ? pad : busy);
  }

  return {
    admit(pad, seat, now) {
      if (holder(pad, seat, now) !== pad) return false;
      latest = { pad, seat, at: now };
      return true;
    },
    noteStruck(seat) {
      if (latest?.seat === seat) owners.set(seat, latest.pad);
    },
    takeOver(pad, seat, now) {
      const isTaken = owners.get(seat) !== pad && busyWith(seat, now) === undefined;
      if (isTaken) owners.set(seat, pad);
      return isTaken;
    },
    unplug(pad) {
      for (const [seat, owner] of owners) if (owner === pad) owners.delete(seat);
      if (latest?.pad === pad) latest = undefined;
    },
  };
}
