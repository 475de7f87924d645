import { basename } from 'node:path';
import { causeOf } from './disk-trouble.ts';
import type { Notices } from './notices.ts';
import type { StoredKind } from './shelf.ts';
import type { Survey } from './survey.ts';

function describeDamage<Value>(kind: StoredKind<Value>, { best, hidden }: Survey<Value>): string {
  if (kind.isDerived) return `${kind.label} was damaged, and is made afresh.`;
  if (best) return `${kind.label} was damaged, and is back from a good copy.`;
  return `${kind.label} was damaged${hidden ? '' : ', and there is no good copy'}.`;
}

/** Tells the player whatever a survey found amiss. */
export function reportFindings<Value>(
  notices: Notices,
  kind: StoredKind<Value>,
  found: Survey<Value>,
): void {
  const { copies, targets, best, hidden } = found;
  const newer = copies.find(({ state }) => state === 'newer');
  if (newer) {
    notices.addOnce(
      `${basename(newer.path)} is from a newer Mini Golf 1000, and is left as it is.`,
    );
  }
  if (targets.some(({ state }) => state === 'damaged')) {
    notices.add(`${describeDamage(kind, found)} The bad file is kept aside.`);
  } else if (best && targets[0]?.state === 'missing' && !newer) {
    notices.add(`${kind.label} was missing, and is back from a good copy.`);
  }
  if (hidden && best) {
    notices.addOnce(`${kind.label} comes from a spare copy: ${causeOf(hidden.error)}.`);
  }
}
