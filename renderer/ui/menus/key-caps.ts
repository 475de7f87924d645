import { covers, type Point } from '../../../holes/shape.ts';
import { letters } from '../../tandy/font.ts';
import { textWidth } from '../../tandy/print.ts';
import type { Intent, Way } from '../intent.ts';
import { HINTS_TOP, type Hint, MIDDLE, placeHints } from '../pictures/page.ts';

const move = (way: Way): Intent => ({ type: 'move', way, isFine: false });

const MEANINGS: Readonly<Record<string, Intent>> = {
  Enter: { type: 'confirm' },
  Space: { type: 'confirm' },
  Esc: { type: 'back' },
  Backspace: { type: 'undo' },
  H: { type: 'keys' },
  G: { type: 'saveGif' },
  '←': move('left'),
  '→': move('right'),
  '↑': move('up'),
  '↓': move('down'),
  ',': { type: 'nudge', step: -1 },
  '.': { type: 'nudge', step: 1 },
};

/** What the key cap here means. A cap such as ←→ is several keys, and its words go with the last. */
export function meaningAt(
  hints: readonly Hint[],
  { type, x, y }: Intent<'click' | 'clickAgain'>,
  at: Point = [MIDDLE, HINTS_TOP],
): Intent | undefined {
  const placed = placeHints(hints, at).find(({ box }) => covers(box, x, y));
  if (!placed) return undefined;
  const [cap] = placed.hint;
  const keys = cap in MEANINGS ? [cap] : letters(cap);
  const index = Math.min(Math.max((x - placed.left - 2) >> 3, 0), keys.length - 1);
  const meaning = MEANINGS[keys[index] as string];
  if (type === 'click') return meaning;
  // Only an arrow itself is there to be clicked again and again.
  const steers = meaning?.type === 'move' || meaning?.type === 'nudge';
  return steers && x <= placed.left + textWidth(cap) + 2 ? meaning : undefined;
}
