import type { Piece } from '../../../holes/hole.ts';
import { isMovingPiece, USUAL_GAP } from '../../minigolf/machinery.ts';
import { ROUND } from './new-piece.ts';
import { boxOf, kindOf, pieceOf, type Work, withBox, withPiece } from './parts.ts';

/** One setting of the chosen part, which goes round a few named choices. */
export type Dial = {
  readonly label: string;
  readonly word: string;
  turned(step: 1 | -1): Work;
};

type Choices<Value> = readonly (readonly [value: Value, word: string])[];

// biome-ignore-start format: a table reads best with one row for each dial
const CORNERS: Choices<number> = [
  [0, 'Square'],
  [4, 'Soft'],
  [12, 'Curved'],
  [ROUND, 'Round'],
];
const FALLS: Choices<0 | 90 | 180 | 270> = [
  [0, 'Right'],
  [270, 'Down'],
  [180, 'Left'],
  [90, 'Up'],
];
const PERIODS: Choices<number> = [
  [720, 'Snail'],
  [360, 'Slow'],
  [240, 'Steady'],
  [180, 'Brisk'],
  [120, 'Fast'],
  [90, 'Wild'],
];
const GAPS: Choices<number> = [
  [12, 'Narrow'],
  [USUAL_GAP, 'Usual'],
  [28, 'Wide'],
  [40, 'Huge'],
];
const EXITS: Choices<number | undefined> = [
  [undefined, 'Onward'],
  [0, 'Right'],
  [270, 'Down'],
  [180, 'Left'],
  [90, 'Up'],
];
// biome-ignore-end format: the table ends here

/** A file may hold a value between the choices. It shows as the nearest, until the dial is turned. */
function dial<Value extends number | undefined>(
  label: string,
  choices: Choices<Value>,
  current: Value,
  set: (value: Value) => Work,
): Dial {
  const far = -1000;
  const gaps = choices.map(([value]) => Math.abs((value ?? far) - (current ?? far)));
  const index = gaps.indexOf(Math.min(...gaps));
  const choice = (step: number) => choices.at((index + step) % choices.length) as [Value, string];
  return { label, word: choice(0)[1], turned: (step) => set(choice(step)[0]) };
}

function cornerDials(work: Work): Dial[] {
  if (!['floor', 'block', 'bumper', 'water', 'sand', 'slope'].includes(kindOf(work))) return [];
  const [left, top, right, bottom, radius = 0] = boxOf(work);
  const round = (by: number): Work =>
    withBox(work, by ? [left, top, right, bottom, by] : [left, top, right, bottom]);
  return [dial('Corners', CORNERS, radius, round)];
}

function pieceDials(piece: Piece, set: (piece: Piece) => Work): Dial[] {
  if (piece.kind === 'slope')
    return [dial('Downhill', FALLS, piece.down, (down) => set({ ...piece, down }))];
  if (piece.kind === 'pipe')
    return [dial('Way out', EXITS, piece.out, (out) => set({ ...piece, out }))];
  if (!isMovingPiece(piece)) return [];
  const speed = dial('Speed', PERIODS, piece.period, (period) => set({ ...piece, period }));
  if (piece.kind !== 'windmill' && piece.kind !== 'drawbridge') return [speed];
  const label = piece.kind === 'windmill' ? 'Door' : 'Deck';
  return [speed, dial(label, GAPS, piece.gap ?? USUAL_GAP, (gap) => set({ ...piece, gap }))];
}

export function dialsOf(work: Work): Dial[] {
  const piece = pieceOf(work);
  const own = piece ? pieceDials(piece, (changed) => withPiece(work, changed)) : [];
  return [...own, ...cornerDials(work)];
}
