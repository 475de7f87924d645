import type { Result } from '../../renderer/core/result.ts';
import type { StoreContext, StoredKind } from './context.ts';
import { troubleOf } from './disk-trouble.ts';
import { documentFile } from './document-file.ts';
import type { Saver } from './saver.ts';

export type SoleKind<Value> = StoredKind<Value> & {
  readonly name: string;
  readonly defaults: Value;
  /** Joins a file that could not be read at first with what was made from the defaults instead. */
  merge(unseen: Value, made: Value): Value;
};

/** A document of which there is just one, and which has a value even when its file has none. */
export type SoleDocument<Value> = {
  load(): Promise<Value>;
  /** What was last loaded or handed to `save`, without going to the disk again. */
  current(): Promise<Value>;
  save(value: Value): Promise<Result>;
  amend(change: Partial<Value>): Promise<Result>;
};

export function soleDocument<Value>(
  context: StoreContext,
  saver: Saver,
  kind: SoleKind<Value>,
): SoleDocument<Value> {
  const file = documentFile(context, kind, kind.name);
  let latest: Promise<Value> | undefined;
  /**
   * Set while the game runs on defaults only because the file could not be read. `unseen` is what
   * the file turned out to hold, which every save from then on is merged with.
   */
  let failedRead: { unseen?: Value } | undefined;

  async function read(): Promise<Value> {
    try {
      const stored = await file.load();
      failedRead = undefined;
      return stored ?? kind.defaults;
    } catch (error) {
      failedRead = {};
      context.notices.add({
        cause: 'unreadableSoDefaultsUsed',
        subject: kind.subject,
        because: troubleOf(error),
      });
      return kind.defaults;
    }
  }

  function load(): Promise<Value> {
    latest = read();
    return latest;
  }

  const current = (): Promise<Value> => latest ?? load();

  // Joins the saver's queue at once, so that a flush straight afterwards waits for it.
  function saveWhenKnown(next: Promise<Value>): Promise<Result> {
    latest = next;
    const failedReadThen = next.then(() => failedRead);
    return saver.save(kind.name, async () => {
      const [value, failed] = await Promise.all([next, failedReadThen]);
      await file.update((stored) => {
        if (!failed) return value;
        failed.unseen ??= stored ?? kind.defaults;
        return kind.merge(failed.unseen, value);
      });
    });
  }

  return {
    load,
    current,
    save: (value) => saveWhenKnown(Promise.resolve(value)),
    amend: (change) => saveWhenKnown(current().then((value) => ({ ...value, ...change }))),
  };
}
