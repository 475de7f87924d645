type Slot<Key, Store> = { key: Key; readonly store: Store };

/**
 * Large buffers for the last few keys that were used. A new key takes over those of the key that
 * has gone unused longest, so going from hole to hole leaves the garbage collector nothing.
 *
 * Keep the key and ask again, rather than keep the store: an old key has its store filled afresh.
 */
export class Recycler<Key extends object, Store> {
  /** The most recently used first. */
  private readonly slots: Slot<Key, Store>[] = [];

  /** `fill` must overwrite whatever another key left. */
  constructor(
    private readonly size: number,
    private readonly create: (key: Key) => Store,
    private readonly fill: (store: Store, key: Key) => void,
  ) {}

  storeFor(key: Key): Store {
    const latest = this.slots[0];
    return latest?.key === key ? latest.store : this.bringForward(key);
  }

  private bringForward(key: Key): Store {
    const held = this.slots.findIndex((slot) => slot.key === key);
    const [slot = { key, store: this.create(key) }] = this.slots.splice(
      held < 0 ? this.size - 1 : held,
      1,
    );
    if (held < 0) this.fill(slot.store, key);
    slot.key = key;
    this.slots.unshift(slot);
    return slot.store;
  }
}
