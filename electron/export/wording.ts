import type { Mark } from '../../renderer/core/round.ts';
import { howFar, lastHoleOf, type Scorecard, signed } from '../../renderer/core/scorecard.ts';
import { counted, listNames } from '../../renderer/core/wording.ts';

const MARK_LABELS: readonly (readonly [Mark, string])[] = [
  ['help', 'Had help'],
  ['undo', 'Used undo'],
  ['caddie', 'Asked the caddie'],
];

/** A course's name comes from a file, and may hold line breaks or control codes. */
export const courseTitle = ({ course }: Scorecard): string =>
  course.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** What to call `card.leaders`. */
export function leadersLabel({ isOver, leaders }: Scorecard): string {
  if (leaders.length === 0) return isOver ? 'No hole was finished' : 'No hole is finished yet';
  if (!isOver) return 'Leading so far';
  return leaders.length === 1 ? 'Winner' : 'Winners';
}

export const describeTotal = ({ total, toPar }: { total: number; toPar: number }): string =>
  `${counted(total, 'stroke')}, ${toPar === 0 ? 'level par' : `${signed(toPar)} to par`}`;

/** Who had help, used undo or asked the caddie: a line for each that anyone did. */
const markNotes = ({ players }: Scorecard): string[] =>
  MARK_LABELS.flatMap(([mark, label]) => {
    const marked = players.filter(({ marks }) => marks.includes(mark));
    const isEveryone = marked.length > 2 && marked.length === players.length;
    return marked.length > 0 ? [`${label}: ${isEveryone ? 'everyone' : listNames(marked)}`] : [];
  });

function leaversNote(card: Scorecard): string[] {
  const leavers = card.players
    .filter(({ hasLeft }) => hasLeft)
    .map((line) => ({ name: `${line.name} after hole ${lastHoleOf(card, line)}` }));
  return leavers.length > 0 ? [`Left: ${listNames(leavers)}`] : [];
}

export const notesOn = (card: Scorecard): string[] => [...markNotes(card), ...leaversNote(card)];

export const cutShortNote = (card: Scorecard): string | undefined =>
  card.isCutShort ? `Cut short: ${howFar(card)}` : undefined;

/** `4 July 2026`, which reads the same way in every country. */
export function longDay(timestamp: string | undefined): string | undefined {
  const time = Date.parse(timestamp ?? '');
  if (Number.isNaN(time)) return undefined;
  return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' });
}
