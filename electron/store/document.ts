import type { Revision } from '../../renderer/core/bridge.ts';
import type { StoreContext } from './context.ts';
import { type Copies, encode, findCopies, type GoodCopy, type StoredKind } from './copies.ts';
import { troubleOf } from './disk-trouble.ts';

/** How copies of a document that differ become one. Without it, one wins and the rest are set aside. */
export type Merging<Value> = {
  /** Two copies, of which the first is the more trusted. */
  join(first: Value, second: Value): Value;
  /** Whether nothing in `part` that is worth keeping is missing from `whole`. */
  holds(whole: Value, part: Value): boolean;
  /** Makes the game's change to what is stored, which may have changed elsewhere meanwhile. */
  revise(stored: Value, change: Revision<Value>): Value;
};

export type MergeableKind<Value> = StoredKind<Value> & { readonly merging?: Merging<Value> };

/** Anything but a round. Null stands for no document. */
export type Document<Value> = {
  /** Mends what it can on the way, and tells of the rest. It never rejects. */
  load(): Promise<Value | null>;
  /** Adds what another copy holds. False if the kind cannot merge it with what is there. */
  absorb(other: Value): Promise<boolean>;
  save(change: Revision<Value | null>): Promise<void>;
};

/** A schema gives its fields in one order, so equal values have equal JSON. */
export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** `name` is the path within the data folder, without `.json`. */
export function openDocument<Value>(
  context: StoreContext,
  kind: MergeableKind<Value>,
  name: string,
): Document<Value> {
  const { notices, halfSaved } = context;
  const { merging } = kind;
  const holds = merging?.holds ?? isSame;

  function joined(values: readonly Value[]): Value | null {
    const [first = null, ...others] = values;
    return first && merging ? others.reduce<Value>(merging.join, first) : first;
  }

  const revised = (stored: Value | null, was: Value | null, now: Value | null): Value | null =>
    merging && stored && was && now ? merging.revise(stored, { was, now }) : now;

  async function find(): Promise<Copies<Value> & { readonly stored: Value | null }> {
    const found = await findCopies(context, kind, name);
    return { ...found, stored: joined(found.good.map(({ value }) => value)) };
  }

  /** A file that holds the value already keeps its bytes, and so any comments that it has. */
  function keepOnly({ good, replace }: Copies<Value>, value: Value | null): Promise<void> {
    if (value === null) return replace(null, () => false);
    const bytes = good.find((copy) => isSame(copy.value, value))?.bytes ?? encode(kind, value);
    return replace({ value, bytes }, (copy) => holds(value, copy.value));
  }

  return {
    async load() {
      const found = await find();
      const { stored, unreadable } = found;
      // On a full or read-only disk the mending can wait: the next save does it, or says why not.
      if (!unreadable) await keepOnly(found, stored).catch(() => undefined);
      else if (!stored) {
        const because = troubleOf(unreadable);
        notices.add(name, { cause: 'unreadable', subject: kind.subject, because });
      }
      return stored;
    },

    async absorb(other) {
      const found = await find();
      const value = joined(found.stored ? [found.stored, other] : [other]);
      await keepOnly(found, value);
      return merging !== undefined || isSame(value, other);
    },

    async save({ was, now }) {
      const { stored, replace } = await find();
      const half = (halfSaved.get(name) ?? was) as Value | null;
      const value = revised(revised(stored, was, half), half, now);
      // A copy lives on if it is what the game saw, or differs from the result only by the game's change.
      const livesOn = (copy: GoodCopy<Value>): boolean =>
        [was, half, now].some((seen) => {
          const before = revised(value, now, seen);
          return isSame(seen, copy.value) || (before !== null && holds(before, copy.value));
        });
      try {
        await replace(value && { value, bytes: encode(kind, value) }, livesOn);
        halfSaved.delete(name);
      } catch (error) {
        if (isSame((await find()).good[0]?.value, value)) halfSaved.set(name, now);
        throw error;
      }
    },
  };
}
