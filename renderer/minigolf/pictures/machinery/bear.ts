import type { PieceOf } from '../../../../holes/hole.ts';
import { CORAL } from '../../../../holes/paints.ts';
import type { Point } from '../../../../holes/shape.ts';
import { LIGHT_BLUE } from '../../../tandy/palette.ts';
import { BEAR_REACH, bearAt, beatOf, cycleAngle } from '../../machinery.ts';
import { between } from '../between.ts';
import { BODIES, HEADS, PAW_PRINT, type View } from './bear-art.ts';
import type { Brush } from './brush.ts';

type Bear = PieceOf<'bear'>;

/** A bear has left his beat to carry the ball back. */
export type Errand = {
  /** Where he took the ball, and how many ticks ago. */
  readonly from: Point;
  readonly age: number;
  /** Where the ball is now, and where it belongs. */
  readonly at: Point;
  readonly to: Point;
  /** Once he has put it down: how much of the way home he has run, up to 1. */
  readonly homeward: number;
};

const PRINT_SPACING = 8;
const TICKS_A_STEP = 10;
const PICK_UP_TICKS = 8;
/** He holds the ball over his head. */
const HELD_ABOVE = 11;

/** Paw prints show how far he walks. */
export function drawBeat(brush: Brush, bear: Bear): void {
  const [start, end] = beatOf(bear);
  const isLevel = start[1] === end[1];
  const steps = Math.round((end[0] - start[0] + end[1] - start[1]) / PRINT_SPACING);
  for (let step = 0; steps > 0 && step <= steps; step++) {
    const [x, y] = between(start, end, step / steps);
    const aside = step % 2 ? 3 : -3;
    brush.art(PAW_PRINT, x - 2 + (isLevel ? 0 : aside), y - 2 + (isLevel ? aside : 0), {
      ink: LIGHT_BLUE,
    });
  }
}

function drawWalking(brush: Brush, bear: Bear, at: Point, way: [Point, Point], step: number): void {
  const [dx, dy] = [way[1][0] - way[0][0], way[1][1] - way[0][1]];
  const view: View = Math.abs(dx) > Math.abs(dy) ? 'side' : dy < 0 ? 'back' : 'front';
  const style = { ink: bear.colour ?? CORAL, mirrored: view === 'side' && dx < 0 };
  const [left, top] = [at[0] - BEAR_REACH, at[1] - BEAR_REACH - 1];
  brush.art(BODIES[view][step & 1 ? 1 : 0], left, top + HEADS[view].length, style);
  brush.art(HEADS[view], left, top + (step & 1), style);
}

/** Whether this is the bear that was within reach when the ball was taken. */
export function isThief(bear: Bear, { from, age }: Errand, clock: number): boolean {
  const [x, y] = bearAt(bear, clock - age);
  return Math.max(Math.abs(x - from[0]), Math.abs(y - from[1])) <= BEAR_REACH;
}

export function drawPacing(brush: Brush, bear: Bear, clock: number): void {
  const [start, end] = beatOf(bear);
  const way: [Point, Point] = cycleAngle(bear, clock) < 180 ? [start, end] : [end, start];
  drawWalking(brush, bear, bearAt(bear, clock), way, Math.floor(clock / TICKS_A_STEP));
}

/** He runs home to where the clock has him by then, so that he never jumps. */
export function drawErrand(brush: Brush, bear: Bear, errand: Errand, clock: number): void {
  const { from, to, at, age, homeward } = errand;
  const under: Point = [at[0], at[1] + HELD_ABOVE];
  const step = Math.floor((2 * age) / TICKS_A_STEP);
  if (homeward > 0) {
    drawWalking(brush, bear, between(under, bearAt(bear, clock), homeward), [to, from], step);
    return;
  }
  const stooping = Math.min(age / PICK_UP_TICKS, 1);
  drawWalking(brush, bear, between(bearAt(bear, clock - age), under, stooping), [from, to], step);
}
