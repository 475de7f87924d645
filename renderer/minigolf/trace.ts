import type { Point } from '../../holes/shape.ts';
import { onceFor } from '../core/remember.ts';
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
  readonly stroke: Stroke;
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
    stroke,
    steps,
    bounces,
    outcome,
    penalty,
    end: [ball.x, ball.y],
    ticks: ticksRolled(ball),
  };
}

const playedOn = onceFor((_: Terrain) => new Map<string, Omit<Trace, 'steps'>>());

/**
 * The same for a stroke of a round. Undo goes through all of them again, and would have to map every
 * hole again, so how each ended is remembered. Its steps are worked out again only if they are read.
 */
export function traceInRound(terrain: Terrain, from: Point, stroke: Stroke): Trace {
  const key = `${from} ${stroke.angle} ${stroke.power} ${stroke.tick}`;
  const known = playedOn(terrain).get(key);
  if (!known) {
    const { steps, ...ending } = trace(terrain, from, stroke);
    playedOn(terrain).set(key, ending);
    return { ...ending, steps };
  }
  let steps: readonly Step[] | undefined;
  return {
    ...known,
    get steps() {
      steps ??= trace(terrain, from, stroke).steps;
      return steps;
    },
  };
}
