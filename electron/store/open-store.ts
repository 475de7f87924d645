import type { Service } from '../../renderer/core/bridge.ts';
import { ok, type Result } from '../../renderer/core/result.ts';
import { cardSummary } from './card-summary.ts';
import { courseRecords } from './course-records.ts';
import { currentNames, type NameOf, withNames } from './current-names.ts';
import { DESKTOP_FILE, type DesktopState } from './desktop-file.ts';
import { type Disk, realDisk } from './disk.ts';
import { openHistory } from './history.ts';
import { listFolder } from './list-folder.ts';
import { createNotices } from './notices.ts';
import { openOwnCourses } from './own-courses.ts';
import { playerStats } from './player-stats.ts';
import { createQueue } from './queue.ts';
import { ROSTER_FILE } from './roster-file.ts';
import { openRounds } from './rounds.ts';
import { createSaver, type Saved } from './saver.ts';
import { SETTINGS_FILE } from './settings-file.ts';
import type { StoreContext } from './shelf.ts';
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
  const context: StoreContext = { home, disk, notices: createNotices(), inTurn: createQueue() };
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
      const [digests, nameOf] = await Promise.all([history.digests(), names()]);
      const page = digests.slice(offset, offset + count);
      return { total: digests.length, cards: page.map((digest) => cardSummary(digest, nameOf)) };
    },
    playerStats: async ({ playerId, game }) => playerStats(await history.digests(), playerId, game),
    courseRecords: async () => courseRecords(await history.digests(), await names()),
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
