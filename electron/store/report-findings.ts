import { basename } from 'node:path';
import type { Recovery } from '../../renderer/core/problems/notices.ts';
import { troubleOf } from './disk-trouble.ts';
import type { Notices } from './notices.ts';
import type { StoredKind } from './shelf.ts';
import type { Survey } from './survey.ts';

function recoveryOf<Value>(kind: StoredKind<Value>, { best, hidden }: Survey<Value>): Recovery {
  if (kind.isDerived) return 'rebuilt';
  if (best) return 'restored';
  return hidden ? 'unsure' : 'lost';
}

/** Tells the player whatever a survey found amiss. */
export function reportFindings<Value>(
  notices: Notices,
  kind: StoredKind<Value>,
  found: Survey<Value>,
): void {
  const { copies, targets, best, hidden } = found;
  const { subject } = kind;
  const newer = copies.find(({ state }) => state === 'newer');
  if (newer) notices.addOnce({ cause: 'newerFileLeftAlone', name: basename(newer.path) });
  if (targets.some(({ state }) => state === 'damaged'))
    notices.add({ cause: 'damaged', subject, recovery: recoveryOf(kind, found) });
  else if (best && targets[0]?.state === 'missing' && !newer)
    notices.add({ cause: 'missingButRestored', subject });
  if (hidden && best)
    notices.addOnce({ cause: 'readFromSpare', subject, because: troubleOf(hidden.error) });
}
