import type { Point } from '../../holes/shape.ts';
import { type Ball, type Outcome, type Step, strike, ticksRolled } from './ball/ball.ts';
import { roll } from './ball/roll.ts';
import type { Stroke } from './stroke.ts';
import type { Terrain } from './terrain.ts';

/** How a stroke ended. A ball that was holed is at the cup, and one returned is where it began. */
export type Landing = Readonly<Pick<Ball, 'x' | 'y' | 'outcome' | 'bounces' | 'penalty'>>;

export const land = (terrain: Terrain, from: Point, stroke: Stroke): Landing =>
  roll(terrain, strike(from, stroke), from);

/** A whole stroke, worked out before any of it is shown, so the frame rate cannot change it. */
export type Trace = {
  readonly from: Point;
  readonly steps: readonly Step[];
  readonly bounces: number;
  readonly outcome: Outcome;
  readonly penalty: number;
  readonly end: Point;
  readonly ticks: number;
};

export function trace(terrain: Terrain, from: Point, stroke: Stroke): Trace {
  const steps: Step[] = [];
  const ball = roll(terrain, strike(from, stroke, steps), from);
  const { bounces, outcome, penalty } = ball;
  return {
    from,
    steps,
    bounces,
    outcome,
    penalty,
    end: [ball.x, ball.y],
    ticks: ticksRolled(ball),
  };
}
