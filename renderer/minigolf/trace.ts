import type { Point } from '../../holes/shape.ts';
import { onceFor } from '../core/remember.ts';
import { type Ball, type Outcome, type Step, strike, ticksRolled } from './ball/ball.ts';
import { type Crowd, rollAmong } from './ball/knocks.ts';
import { roll } from './ball/roll.ts';
import type { Stroke } from './stroke.ts';
import type { Terrain } from './terrain.ts';

/** How a stroke ended. A ball that was holed is at the cup, and one returned is where it began. */
export type Landing = Readonly<Pick<Ball, 'x' | 'y' | 'outcome' | 'bounces' | 'penalty'>>;

export function land(terrain: Terrain, from: Point, stroke: Stroke, crowd?: Crowd): Landing {
  const ball = strike(from, stroke);
  if (crowd) rollAmong(terrain, ball, from, crowd);
  else roll(terrain, ball, from);
  return ball;
}

/** Where one ball went. Its ticks count from the strike, whenever it began to move. */
export type Run = {
  readonly from: Point;
  readonly steps: readonly Step[];
  readonly outcome: Outcome;
  readonly end: Point;
  readonly ticks: number;
  /** The struck ball too can be, once it has stopped. */
  readonly wasKnocked: boolean;
};

/** A whole stroke, worked out before any of it is shown, so the frame rate cannot change it. */
export type Trace = Run & {
  readonly stroke: Stroke;
  readonly bounces: number;
  readonly penalty: number;
  /** One for each ball of the crowd, knocked or not. */
  readonly others: readonly Run[];
};

const runOf = (ball: Ball, from: Point, wasKnocked = false): Run => ({
  from,
  steps: ball.steps ?? [],
  outcome: ball.outcome,
  end: [ball.x, ball.y],
  ticks: ticksRolled(ball),
  wasKnocked,
});

export function trace(terrain: Terrain, from: Point, stroke: Stroke, crowd?: Crowd): Trace {
  const ball = strike(from, stroke, []);
  if (!crowd) roll(terrain, ball, from);
  const [struck, ...others] = crowd ? rollAmong(terrain, ball, from, crowd) : [];
  return {
    ...runOf(ball, from, struck?.wasKnocked),
    stroke,
    bounces: ball.bounces,
    penalty: ball.penalty,
    others: others.map((other) => runOf(other.ball, other.from, other.wasKnocked)),
  };
}

type Ending = Omit<Run, 'steps'>;

/** A stroke of a round: how it ended, and the whole of it for whoever is to watch. */
export type PlayedStroke = Ending & {
  readonly bounces: number;
  readonly penalty: number;
  readonly others: readonly Ending[];
  trace(): Trace;
};

const playedOn = onceFor((_: Terrain) => new Map<string, Omit<PlayedStroke, 'trace'>>());

const endingOf = ({ from, outcome, end, ticks, wasKnocked }: Run): Ending => ({
  from,
  outcome,
  end,
  ticks,
  wasKnocked,
});

/**
 * Undo goes through all of a round's strokes again, and would have to map every hole again, so how
 * each ended is remembered. Its steps are worked out again only if they are asked for.
 */
export function playStroke(
  terrain: Terrain,
  from: Point,
  stroke: Stroke,
  crowd?: Crowd,
): PlayedStroke {
  const key = JSON.stringify([from, stroke, crowd]);
  const known = playedOn(terrain).get(key);
  if (known) return { ...known, trace: () => trace(terrain, from, stroke, crowd) };
  const traced = trace(terrain, from, stroke, crowd);
  const ending = {
    ...endingOf(traced),
    bounces: traced.bounces,
    penalty: traced.penalty,
    others: traced.others.map(endingOf),
  };
  playedOn(terrain).set(key, ending);
  return { ...ending, trace: () => traced };
}
