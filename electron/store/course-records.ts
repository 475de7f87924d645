import type { CourseRecord } from '../../renderer/core/history.ts';
import type { NameOf } from './current-names.ts';
import { type Digest, has, type Part } from './digest.ts';
import { playerResult } from './outing.ts';

/** Lip-outs only make a hole harder, so a round played with them may hold a record too. */
const canHoldRecord = ({ firstHole, holes }: Digest, part: Part): boolean =>
  firstHole === 1 && part.played === holes && !has(part, 'rival') && !has(part, 'undo');

/** One for each game, course and length, the latest played first. A tie leaves a record standing. */
export function courseRecords(newestFirst: readonly Digest[], nameOf: NameOf): CourseRecord[] {
  const holders = new Map<string, { digest: Digest; part: Part }>();
  for (const digest of newestFirst) {
    const key = `${digest.game} ${digest.holes} ${digest.source}`;
    let holder = holders.get(key);
    for (const part of digest.parts) {
      // Going back in time, an equal score from another round was there first.
      const margin = (holder?.part.total ?? Number.POSITIVE_INFINITY) - part.total;
      const takesIt = margin > 0 || (margin === 0 && holder?.digest !== digest);
      if (takesIt && canHoldRecord(digest, part)) holder = { digest, part };
    }
    if (holder) holders.set(key, holder);
  }
  return Array.from(holders.values(), ({ digest, part }) => ({
    game: digest.game,
    name: nameOf(part),
    badge: part.badge,
    colour: part.colour,
    helped: has(part, 'help') || has(part, 'caddie'),
    ...playerResult(digest, part),
  }));
}
