import { fail, ok, type Result } from '../../renderer/core/result.ts';
import type { Round } from '../../renderer/core/round.ts';
import type { StoreContext } from './context.ts';
import { attempt } from './disk-trouble.ts';
import { documentFolder } from './document-folder.ts';
import type { History } from './history.ts';
import type { Saved, Saver } from './saver.ts';
import { isStorable, type StoredRound, UNFINISHED_ROUND } from './stored-round.ts';

export type Rounds = {
  save(round: Round): Promise<Saved>;
  load(id: string): Promise<Result<Round>>;
  /** The latest played first. Also files any finished round that a crash left among them. */
  unfinished(): Promise<readonly Round[]>;
};

const isOver = (round: Round): boolean => round.turn === null;

const belongsInHistory = (round: Round): boolean =>
  !round.practice && round.scores.flat().some((score) => score !== null);

export function openRounds(context: StoreContext, saver: Saver, history: History): Rounds {
  const playing = documentFolder(context, UNFINISHED_ROUND, 'playing');
  let lastSavedAt = 0;

  // Even the last stroke goes to playing/ first, and leaves only when the history has it. So
  // whatever is in playing/ is the latest, and after a crash all the steps can simply be done again.
  async function write(round: StoredRound, savedAt: number): Promise<void> {
    const file = playing.file(round.id);
    await file.update(() => ({ ...round, savedAt }));
    if (!isOver(round)) return;
    if (belongsInHistory(round)) await history.add(round);
    await file.remove();
  }

  async function save(round: Round): Promise<Saved> {
    if (!isStorable(round))
      return fail({ cause: 'cannotSave', because: { cause: 'roundNotStorable' } });
    const savedAt = Math.max(Date.now(), lastSavedAt + 1);
    lastSavedAt = savedAt;
    return saver.save(`round ${round.id}`, () => write(round, savedAt));
  }

  async function find(id: string): Promise<Round | undefined> {
    const stored = await playing.file(id).load();
    if (!stored) return history.load(id);
    const { savedAt: _, ...round } = stored;
    return { ...round, id };
  }

  return {
    save,
    async load(id) {
      const found = await attempt({ cause: 'cannotOpenRound' }, () => find(id));
      if (!found.ok) return found;
      return found.value ? ok(found.value) : fail({ cause: 'roundGone' });
    },
    async unfinished() {
      const stored = await playing.loadEach(await playing.ids(), (round, id) => ({ ...round, id }));
      const rounds = stored
        .sort((a, b) => b.savedAt - a.savedAt)
        .map(({ savedAt: _, ...round }) => round);
      for (const round of rounds.filter(isOver)) {
        const filed = await save(round);
        if (!filed.ok) context.notices.add({ cause: 'roundNotFiled', because: filed.problem });
      }
      return rounds.filter((round) => !isOver(round));
    },
  };
}
