import { type Digest, digestOf } from './digest.ts';
import { documentFolder } from './document-folder.ts';
import { openHistoryIndex } from './history-index.ts';
import type { StoreContext } from './shelf.ts';
import { FINISHED_ROUND, type StoredRound } from './stored-round.ts';

/** The finished rounds. Their files are the truth, and the index only a quick way to read them. */
export type History = {
  add(round: StoredRound): Promise<void>;
  load(id: string): Promise<StoredRound | undefined>;
  /** The newest first. */
  digests(): Promise<readonly Digest[]>;
};

const newestFirst = (digests: readonly Digest[]): Digest[] =>
  digests
    .map((digest) => ({ digest, time: Date.parse(digest.startedAt) }))
    .sort((a, b) => b.time - a.time || (a.digest.id < b.digest.id ? 1 : -1))
    .map(({ digest }) => digest);

export function openHistory(context: StoreContext): History {
  const rounds = documentFolder(context, FINISHED_ROUND, 'history');
  const index = openHistoryIndex(context);
  /** Read when first asked for, so that start-up never pays for a long history. */
  let known: readonly Digest[] | undefined;

  async function readDigests(): Promise<readonly Digest[]> {
    const [ids, indexed] = await Promise.all([rounds.ids(), index.read()]);
    const unlisted = new Set(ids);
    const listed = indexed.filter(({ id }) => unlisted.delete(id));
    const found = await rounds.loadEach(unlisted, (round, id) => digestOf({ ...round, id }));
    // An index that cannot be written costs time at the next start, and nothing else.
    await index.put(found).catch(() => undefined);
    const digests = newestFirst([...listed, ...found]);
    // A folder that could not be read looks empty, and deserves another look next time.
    if (ids.size > 0) known = digests;
    return digests;
  }

  const inTurn = <Value>(job: () => Promise<Value>): Promise<Value> =>
    context.inTurn('history', job);

  return {
    add: (round) =>
      inTurn(async () => {
        await rounds.file(round.id).update(() => round);
        known = undefined;
        await index.put([digestOf(round)]);
      }),
    load: (id) =>
      inTurn(async () => {
        const round = await rounds.file(id).load();
        if (!round) known = undefined;
        return round && { ...round, id };
      }),
    digests: () => inTurn(async () => known ?? readDigests()),
  };
}
