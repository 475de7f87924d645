import { covers, PLAYGROUND, type Point, padded } from '../../../holes/shape.ts';
import type { Pointer } from '../../ui/ports.ts';
import { hasSize, isSamePart, partAt, type Work } from '../edits/parts.ts';
import { CORNERS, type Corner, move, pullCorner } from '../edits/reshape.ts';
import { handleOf } from '../pictures/selection.ts';
import type { Bench } from './bench.ts';

/** A hand that shakes by no more than this has clicked, not dragged. */
const SHAKE = 1;

type Grip = {
  readonly work: Work;
  readonly at: Point;
  readonly corner: Corner | undefined;
  readonly wasChosen: boolean;
  hasMoved: boolean;
};

export type Listener = {
  /** A part was chosen, or put down after a drag. */
  onSettled(): void;
  /** The part that was already chosen was clicked. */
  onClickedAgain(): void;
};

function cornerAt(work: Work, [x, y]: Point): Corner | undefined {
  if (!hasSize(work)) return undefined;
  // A handle reaches further outwards only, to leave the smallest piece a middle to be held by.
  return CORNERS.find((corner) =>
    covers(padded(handleOf(work, corner), 1), x - corner[0], y - corner[1]),
  );
}

/** The mouse on the board: a click chooses a part, and a drag moves it or pulls its corner. */
export function boardMouse(bench: Bench, listener: Listener): (pointer: Pointer) => void {
  let grip: Grip | undefined;

  function takeHold(at: Point): Grip | undefined {
    const before = bench.work();
    const corner = cornerAt(before, at);
    const part = corner ? before.part : partAt(before.hole, at);
    if (!part) return undefined;
    bench.choose(part);
    const wasChosen = isSamePart(part, before.part);
    return { work: bench.work(), at, corner, wasChosen, hasMoved: false };
  }

  function drag(held: Grip, [x, y]: Point): void {
    const by: Point = [x - held.at[0], y - held.at[1]];
    held.hasMoved ||= by.some((pixels) => Math.abs(pixels) > SHAKE);
    if (!held.hasMoved) return;
    bench.edit(held.corner ? pullCorner(held.work, held.corner, by) : move(held.work, by), 'drag');
  }

  function letGo({ wasChosen, hasMoved }: Grip): void {
    if (wasChosen && !hasMoved) listener.onClickedAgain();
    else listener.onSettled();
  }

  return ({ type, x, y }) => {
    // A key may have changed the hole under a held button, and a drag must not bring the old one back.
    const isStale = grip && grip.work !== bench.work() && bench.history().gesture !== 'drag';
    const held = isStale ? undefined : grip;
    if (type === 'down') grip = covers(PLAYGROUND, x, y) ? takeHold([x, y]) : undefined;
    if (type === 'drag' && held) drag(held, [x, y]);
    if (type !== 'up') return;
    grip = undefined;
    if (held) letGo(held);
  };
}
