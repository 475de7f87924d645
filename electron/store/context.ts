import type { Notice, Subject } from '../../renderer/core/problems/notices.ts';
import type { DocumentKind } from '../../renderer/core/read-document.ts';
import type { Disk } from './disk.ts';
import type { Queue } from './saver.ts';

const MOST_AT_ONCE = 5;

/** What the store found wrong, waiting to be shown to the player. Equal notices count as one. */
export type Notices = {
  add(notice: Notice): void;
  /** For trouble that lasts, and is met again at every save. */
  addOnce(notice: Notice): void;
  take(): readonly Notice[];
};

export function createNotices(): Notices {
  const waiting = new Map<string, Notice>();
  const told = new Set<string>();
  return {
    add: (notice) => void waiting.set(JSON.stringify(notice), notice),
    addOnce(notice) {
      const key = JSON.stringify(notice);
      if (!told.has(key)) waiting.set(key, notice);
      told.add(key);
    },
    take() {
      const all = [...waiting.values()];
      waiting.clear();
      if (all.length <= MOST_AT_ONCE) return all;
      const shown = all.slice(0, MOST_AT_ONCE - 1);
      return [...shown, { cause: 'moreNotices', count: all.length - shown.length }];
    },
  };
}

/** What all the files of one data folder share. */
export type StoreContext = {
  readonly home: string;
  readonly disk: Disk;
  readonly notices: Notices;
  readonly enqueue: Queue;
};

export type StoredKind<Value> = DocumentKind<Value> & {
  /** What a notice about it is said to concern. */
  readonly subject: Subject;
  /** It can be worked out again from other files, so it needs no spare copy. */
  readonly isDerived?: boolean;
};
