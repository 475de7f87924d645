import { distanceBetween, type Point } from '../../../holes/shape.ts';
import type { Step } from '../ball/ball.ts';
import { looksAt } from '../happenings.ts';

/** The places in the air between two steps. A ball in a pipe casts no shadow, and has none. */
function flightBetween(step: Step, next: Step): Point[] {
  const travel = looksAt(step)?.travel;
  if (!travel) return [];
  const from: Point = [step.x, step.y];
  const to: Point = [next.x, next.y];
  const length = Math.round(distanceBetween(from, to));
  return Array.from({ length }, (_, far) => travel(from, to, far / length)).flatMap(
    ({ at, shadow }) => (shadow ? [at] : []),
  );
}

/** Where the ball is seen to go, about a pixel at a time, for a dotted line to follow. */
export const pathOf = (steps: readonly Step[]): Point[] =>
  steps.flatMap((step, index) => [
    [step.x, step.y] as Point,
    ...flightBetween(step, steps[index + 1] ?? step),
  ]);
