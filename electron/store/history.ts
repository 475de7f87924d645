import type { StoreContext } from './context.ts';
import { documentFolder } from './document-folder.ts';
import { openHistoryIndex } from './history-index.ts';
import { type RoundSummary, summaryOf } from './round-summary.ts';
import { FINISHED_ROUND, type StoredRound } from './stored-round.ts';

/** The finished rounds. Their files are the truth, and the index only a quick way to read them. */
export type History = {
  add(round: StoredRound): Promise<void>;
  load(id: string): Promise<StoredRound | undefined>;
  /** The newest first. */
  summaries(): Promise<readonly RoundSummary[]>;
};

const newestFirst = (summaries: readonly RoundSummary[]): RoundSummary[] =>
  summaries
    .map((summary) => ({ summary, time: Date.parse(summary.startedAt) }))
    .sort((a, b) => b.time - a.time || (a.summary.id < b.summary.id ? 1 : -1))
    .map(({ summary }) => summary);

export function openHistory(context: StoreContext): History {
  const rounds = documentFolder(context, FINISHED_ROUND, 'history');
  const index = openHistoryIndex(context);
  /** Read when first asked for, so that start-up never pays for a long history. */
  let known: readonly RoundSummary[] | undefined;

  async function readSummaries(): Promise<readonly RoundSummary[]> {
    const [ids, indexed] = await Promise.all([rounds.ids(), index.read()]);
    const unlisted = new Set(ids);
    const listed = indexed.filter(({ id }) => unlisted.delete(id));
    const found = await rounds.loadEach(unlisted, (round, id) => summaryOf({ ...round, id }));
    // An index that cannot be written costs time at the next start, and nothing else.
    await index.put(found).catch(() => undefined);
    const summaries = newestFirst([...listed, ...found]);
    // A folder that could not be read looks empty, and deserves another look next time.
    if (ids.size > 0) known = summaries;
    return summaries;
  }

  const enqueue = <Value>(job: () => Promise<Value>): Promise<Value> =>
    context.enqueue('history', job);

  return {
    add: (round) =>
      enqueue(async () => {
        await rounds.file(round.id).update(() => round);
        known = undefined;
        await index.put([summaryOf(round)]);
      }),
    load: (id) =>
      enqueue(async () => {
        const round = await rounds.file(id).load();
        if (!round) known = undefined;
        return round && { ...round, id };
      }),
    summaries: () => enqueue(async () => known ?? readSummaries()),
  };
}
