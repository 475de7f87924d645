import { join, sep } from 'node:path';
import { ROUND_FILE } from '../../renderer/core/round.ts';
import type { StoreContext } from './context.ts';
import { listFolder } from './folders.ts';
import { type RoundSummary, summaryOf } from './round-summary.ts';
import { readRound, removeOvertaken, type StoredRound, takeInRounds } from './rounds.ts';
import { type Entry, readSummary, writeSummary } from './summary-file.ts';

const newestFirst = (a: Entry, b: Entry): number => b.time - a.time || (a.id < b.id ? 1 : -1);

/** Gives the finished rounds, the newest first. It reads only those whose files have changed. */
export function openHistory(context: StoreContext): () => Promise<readonly RoundSummary[]> {
  const { home, disk, enqueue } = context;
  const folder = join(home, 'history') + sep;
  /** Read when first asked for, so that neither start-up nor a save pays for a long history. */
  let known: Entry[] | undefined;

  function stampOf(name: string | undefined): string | undefined {
    try {
      return name && disk.stampOf(folder + name);
    } catch {
      return undefined;
    }
  }

  async function refresh(): Promise<Entry[]> {
    const [{ documents: unread, strays }, before] = await Promise.all([
      enqueue(() => listFolder(context, 'history', ROUND_FILE.version)),
      known ?? readSummary(context),
    ]);
    const unchanged: Entry[] = [];
    for (const entry of before) {
      if (!entry.stamp || entry.stamp !== stampOf(unread.get(entry.id))) continue;
      unchanged.push(entry);
      unread.delete(entry.id);
    }
    known = unchanged;
    if (unchanged.length === before.length && unread.size + strays.length === 0) return known;

    const entries = new Map(unchanged.map((entry) => [entry.id, entry]));
    async function note(round: StoredRound, stamp?: string): Promise<void> {
      if (round.turn) entries.delete(round.id);
      else entries.set(round.id, { ...(await summaryOf(round)), stamp });
    }

    for (const round of await enqueue(() => takeInRounds(context, strays))) await note(round);
    let failure: unknown;
    for (const [id, name] of unread) {
      const stamp = stampOf(name);
      // Each round is a job of its own, so that a long reading holds up no save.
      const { rounds, unreadable } = await enqueue(() => readRound(context, id, 'history'));
      for (const round of rounds)
        await note(round, round.id === id && !unreadable ? stamp : undefined);
      failure ||= unreadable;
    }
    if (failure && entries.size === 0) throw failure;
    for (const id of await enqueue(() => removeOvertaken(context, [...entries.keys()])))
      entries.delete(id);
    const all = [...entries.values()].sort(newestFirst);
    known = all;
    // Not before the answer has gone, which it would hold up.
    void enqueue(() => new Promise(setImmediate).then(() => writeSummary(context, all)));
    return all;
  }

  // A second question during a long reading waits for it, and does not read everything again.
  let latest = Promise.resolve<Entry[]>([]);
  return () => {
    latest = latest.then(refresh, refresh);
    return latest;
  };
}
