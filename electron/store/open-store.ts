import type { Service } from '../../renderer/core/bridge.ts';
import { ok, type Result } from '../../renderer/core/result.ts';
import { createNotices, type StoreContext } from './context.ts';
import { type Disk, listFolder, realDisk } from './disk.ts';
import { openHistory } from './history.ts';
import { cardSummary, courseRecords, playerStats } from './history-reports.ts';
import { openOwnCourses } from './own-courses.ts';
import { currentNames, type NameOf, ROSTER_FILE, withNames } from './roster.ts';
import { openRounds } from './rounds.ts';
import { createQueue, createSaver, type Saved } from './saver.ts';
import { DESKTOP_FILE, type DesktopState, SETTINGS_FILE } from './settings.ts';
import { soleDocument } from './sole-document.ts';

/** The part of the service that needs no dialog. Trouble with the disk never makes a call reject. */
export type Store = Omit<Service, 'exportCard' | 'saveFile' | 'openFile'> & {
  loadDesktopState(): Promise<DesktopState>;
  /** Changes only the fields that are given. */
  saveDesktopState(change: DesktopState): Promise<Result>;
  /** Finishes the writes in hand, and tries the failed ones once more. Call it before quitting. */
  flush(): Promise<Saved>;
};

export function openStore(home: string, disk: Disk = realDisk): Store {
  const context: StoreContext = { home, disk, notices: createNotices(), enqueue: createQueue() };
  const saver = createSaver();
  const roster = soleDocument(context, saver, ROSTER_FILE);
  const settings = soleDocument(context, saver, SETTINGS_FILE);
  const desktop = soleDocument(context, saver, DESKTOP_FILE);
  const history = openHistory(context);
  const rounds = openRounds(context, saver, history);
  const ownCourses = openOwnCourses(context);

  async function flush(): Promise<Saved> {
    const results = await Promise.all([saver.flush(), ownCourses.flush()]);
    return results.find((result) => !result.ok) ?? ok(null);
  }

  const names = async (): Promise<NameOf> => currentNames(await roster.current());

  return {
    async open() {
      // A page that was reloaded may have left saves on their way.
      await Promise.allSettled([flush(), listFolder(disk, home)]);
      const [storedRoster, storedSettings, unfinished, made] = await Promise.all([
        roster.load(),
        settings.load(),
        rounds.unfinished(),
        ownCourses.load(),
      ]);
      const nameOf = currentNames(storedRoster);
      return {
        roster: storedRoster,
        settings: storedSettings,
        unfinished: unfinished.map((round) => withNames(round, nameOf)),
        ...made,
        notices: context.notices.take(),
      };
    },
    saveRoster: roster.save,
    saveSettings: settings.save,
    saveRound: rounds.save,
    async loadRound(id) {
      const round = await rounds.load(id);
      return round.ok ? ok(withNames(round.value, await names())) : round;
    },
    async listHistory({ offset, count }) {
      const [summaries, nameOf] = await Promise.all([history.summaries(), names()]);
      const page = summaries.slice(offset, offset + count);
      return {
        total: summaries.length,
        cards: page.map((summary) => cardSummary(summary, nameOf)),
      };
    },
    playerStats: async ({ playerId, game }) =>
      playerStats(await history.summaries(), playerId, game),
    courseRecords: async () => courseRecords(await history.summaries(), await names()),
    saveCourse: ownCourses.saveCourse,
    removeCourse: ownCourses.removeCourse,
    saveDraft: ownCourses.saveDraft,
    takeNotices: async () => context.notices.take(),
    async loadDesktopState() {
      const { window, exportFolder } = await desktop.current();
      return { window, exportFolder };
    },
    saveDesktopState: desktop.amend,
    flush,
  };
}
