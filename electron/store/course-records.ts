import type { CourseRecord } from '../contract/history.ts';
import type { NameOf } from './current-names.ts';
import type { Digest, Part } from './digest.ts';
import { outingOf } from './outing.ts';

/** Lip-outs only make a hole harder, so a round played with them may hold a record too. */
const canHoldRecord = ({ firstHole, holes }: Digest, { played, tags }: Part): boolean =>
  firstHole === 1 && played === holes && !tags.includes('rival') && !tags.includes('undo');

/** One for each game, course and length, the latest played first. A tie leaves a record standing. */
export function courseRecords(newestFirst: readonly Digest[], nameOf: NameOf): CourseRecord[] {
  const holders = new Map<string, { digest: Digest; part: Part }>();
  for (const digest of newestFirst) {
    const key = `${digest.game} ${digest.holes} ${digest.source}`;
    const [part] = digest.parts
      .filter((one) => canHoldRecord(digest, one))
      .sort((a, b) => a.total - b.total);
    const toBeat = holders.get(key)?.part.total ?? Number.POSITIVE_INFINITY;
    if (part && part.total <= toBeat) holders.set(key, { digest, part });
  }
  return Array.from(holders.values(), ({ digest, part }) => ({
    ...outingOf(digest, part),
    game: digest.game,
    name: nameOf(part),
    badge: part.badge,
    colour: part.colour,
    helped: part.tags.includes('help') || part.tags.includes('caddie'),
  }));
}
