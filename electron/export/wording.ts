import type { Mark } from '../../renderer/core/round.ts';
import {
  honoured,
  howFar,
  type Line,
  lastHoleOf,
  type PlayerLine,
  type Scorecard,
  signed,
  teamResult,
} from '../../renderer/core/scorecard.ts';
import { counted, listNames } from '../../renderer/core/wording.ts';

const MARK_LABELS: readonly (readonly [Mark, string])[] = [
  ['help', 'Had help'],
  ['undo', 'Used undo'],
  ['caddie', 'Asked the caddie'],
];

/** A course's name comes from a file, and may hold line breaks or control codes. */
export const courseTitle = ({ course }: Scorecard): string =>
  course.replace(/[\s\p{Cc}]+/gu, ' ').trim();

function teamLabel({ toPar }: Line, isOver: boolean): string {
  if (!isOver) return 'The team so far';
  return toPar < 0 ? 'The team beat par' : toPar === 0 ? 'The team made par' : 'The team';
}

/** What to call those whom the card honours. */
export function leadersLabel(card: Scorecard): string {
  const { isOver, leaders } = card;
  const team = teamResult(card);
  if (team) return teamLabel(team, isOver);
  if (leaders.length === 0) return isOver ? 'No hole was finished' : 'No hole is finished yet';
  if (!isOver) return 'Leading so far';
  return leaders.length === 1 ? 'Winner' : 'Winners';
}

const againstPar = (toPar: number): string =>
  toPar === 0 ? 'level par' : `${signed(toPar)} to par`;

/** Their score, once there is one. Those who tie after head starts have only the net in common. */
export function describeResult(card: Scorecard): string | undefined {
  const line = teamResult(card) ?? card.leaders[0];
  if (!line) return undefined;
  if (!card.hasHeadStarts) return `${counted(line.total, 'stroke')}, ${againstPar(line.toPar)}`;
  const real = card.leaders.length === 1 ? `${counted(line.total, 'stroke')}, ` : '';
  return `${real}net ${line.net}`;
}

/** The result in one line: `Winner: Ann (25 strokes, level par)`. */
export function verdict(card: Scorecard): string {
  const [label, result] = [leadersLabel(card), describeResult(card)];
  return result ? `${label}: ${listNames(honoured(card))} (${result})` : label;
}

function noteOn(
  { players }: Scorecard,
  label: string,
  isSo: (line: PlayerLine) => boolean,
): string[] {
  const marked = players.filter(isSo);
  const isEveryone = marked.length > 2 && marked.length === players.length;
  return marked.length > 0 ? [`${label}: ${isEveryone ? 'everyone' : listNames(marked)}`] : [];
}

function leaversNote(card: Scorecard): string[] {
  const leavers = card.players
    .filter(({ hasLeft }) => hasLeft)
    .map((line) => ({ name: `${line.name} after hole ${lastHoleOf(card, line)}` }));
  return leavers.length > 0 ? [`Left: ${listNames(leavers)}`] : [];
}

export const notesOn = (card: Scorecard): string[] => [
  ...(card.hasHeadStarts ? ['Net is the total less the head start'] : []),
  ...MARK_LABELS.flatMap(([mark, label]) =>
    noteOn(card, label, ({ marks }) => marks.includes(mark)),
  ),
  ...noteOn(card, 'Knocked into the cup', ({ knockedIn }) => knockedIn.length > 0),
  ...leaversNote(card),
];

export const cutShortNote = (card: Scorecard): string | undefined =>
  card.isCutShort ? `Cut short: ${howFar(card)}` : undefined;

/** `4 July 2026`, which reads the same way in every country. */
export function longDay(timestamp: string | undefined): string | undefined {
  const time = Date.parse(timestamp ?? '');
  if (Number.isNaN(time)) return undefined;
  return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' });
}
