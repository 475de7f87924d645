import type { Notice } from '../../renderer/core/problems/notices.ts';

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
