const MOST_AT_ONCE = 5;

/** What the store found wrong, waiting to be shown to the player. */
export type Notices = {
  add(notice: string): void;
  /** For trouble that lasts, and is met again at every save. */
  addOnce(notice: string): void;
  take(): readonly string[];
};

export function createNotices(): Notices {
  const waiting = new Set<string>();
  const told = new Set<string>();
  return {
    add: (notice) => void waiting.add(notice),
    addOnce(notice) {
      if (!told.has(notice)) waiting.add(notice);
      told.add(notice);
    },
    take() {
      const all = [...waiting];
      waiting.clear();
      if (all.length <= MOST_AT_ONCE) return all;
      const shown = all.slice(0, MOST_AT_ONCE - 1);
      return [...shown, `${all.length - shown.length} more files had trouble too.`];
    },
  };
}
