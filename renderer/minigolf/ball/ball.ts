import { CLOCK_CYCLE } from '../../../holes/hole.ts';
import type { Point } from '../../../holes/shape.ts';
import { cosine, sine } from '../angles.ts';
import { movesFor, type Stroke } from '../stroke.ts';

export type Outcome = 'rest' | 'holed' | 'returned';

/** What there is to see or hear at a step. */
export type Happening =
  | 'bounce'
  | 'bumper'
  | 'door'
  | 'sand'
  | 'slope'
  | 'deck'
  | 'pipeIn'
  | 'pipeOut'
  | 'wheel'
  | 'rattle'
  | 'splash'
  | 'snatch'
  | 'creep';

export type Step = {
  readonly x: number;
  readonly y: number /** Ticks since the strike. */;
  readonly tick: number;
  readonly happening: Happening | undefined;
};

/**
 * A ball in motion. It is changed in place, since the solver makes many millions of moves.
 * Offsets and headings are fixed point, and times are in 256ths of a tick since the strike.
 */
export type Ball = {
  x: number;
  y: number;
  /** The pixel from which the offset is kept: the stroke's first, or a pipe's or wheel's exit. */
  originX: number;
  originY: number;
  offsetX: number;
  offsetY: number;
  dx: number;
  dy: number;
  movesLeft: number;
  /** When it will stop if nothing disturbs it. */
  stopsAt: number;
  struckAt: number;
  bounces: number;
  /** Kicks, rides and rolls back so far. They are rationed, so that every stroke ends. */
  tricks: number;
  outcome: Outcome;
  penalty: number;
  /** Has met more than plain field and walls, so a harder stroke might have gone another way. */
  disturbed: boolean;
  /** For the solver: other ticks at which this stroke would have gone the same way so far. */
  alike: readonly number[];
  /** Kept only when somebody is watching. */
  steps: Step[] | undefined;
};

const MOST_MOVES = movesFor(9);
const TICK = 256;
const NO_TICKS: readonly number[] = [];

/** Slowing evenly, a ball with 12n² moves left stops in 27n ticks. */
const TIME_TO_STOP = Int32Array.from({ length: MOST_MOVES + 1 }, (_, moves) =>
  Math.round(27 * TICK * Math.sqrt(moves / 12)),
);

const timeToStop = (moves: number): number => TIME_TO_STOP[moves] ?? 0;

export const ticksRolled = (ball: Ball): number =>
  Math.ceil((ball.stopsAt - timeToStop(ball.movesLeft)) / TICK);

/** Asks where a moving piece is, now that the ball has come to it. */
export function askClock<Answer>(ball: Ball, question: (tick: number) => Answer): Answer {
  const rolled = ticksRolled(ball);
  const answer = question(ball.struckAt + rolled);
  const agrees = (tick: number): boolean => question(tick + rolled) === answer;
  if (ball.alike.length > 1 && !ball.alike.every(agrees)) ball.alike = ball.alike.filter(agrees);
  return answer;
}

export function setMovesLeft(ball: Ball, moves: number): void {
  const left = Math.min(Math.max(moves, 0), MOST_MOVES);
  ball.stopsAt += timeToStop(left) - timeToStop(ball.movesLeft);
  ball.movesLeft = left;
}

export function wait(ball: Ball, ticks: number): void {
  ball.stopsAt += ticks * TICK;
}

export function setHeading(ball: Ball, angle: number): void {
  ball.dx = cosine(angle);
  ball.dy = 0 - sine(angle);
}

export function setDown(ball: Ball, [x, y]: Point): void {
  ball.x = ball.originX = x;
  ball.y = ball.originY = y;
  ball.offsetX = ball.offsetY = 0;
}

export function record(ball: Ball, happening?: Happening): void {
  ball.steps?.push({ x: ball.x, y: ball.y, tick: ticksRolled(ball), happening });
}

export function stop(ball: Ball, outcome: Outcome): void {
  setMovesLeft(ball, 0);
  ball.outcome = outcome;
}

export const strike = (from: Point, { angle, power, tick }: Stroke, steps?: Step[]): Ball => ({
  x: from[0],
  y: from[1],
  originX: from[0],
  originY: from[1],
  offsetX: 0,
  offsetY: 0,
  dx: cosine(angle),
  dy: 0 - sine(angle),
  movesLeft: movesFor(power),
  stopsAt: timeToStop(movesFor(power)),
  struckAt: tick % CLOCK_CYCLE,
  bounces: 0,
  tricks: 0,
  outcome: 'rest',
  penalty: 0,
  disturbed: false,
  alike: NO_TICKS,
  steps,
});

/** Takes a new stroke straight to where an undisturbed softer one along the same line stopped. */
export function skipAhead(ball: Ball, softer: Ball, moves: number): void {
  ball.x = softer.x;
  ball.y = softer.y;
  ball.offsetX = softer.offsetX;
  ball.offsetY = softer.offsetY;
  ball.dx = softer.dx;
  ball.dy = softer.dy;
  ball.bounces = softer.bounces;
  ball.movesLeft -= moves;
}

/** Notes what happened at the step just recorded. */
export function remark(ball: Ball, happening: Happening): void {
  const last = ball.steps?.pop();
  if (last) ball.steps?.push({ ...last, happening });
}

const MOST_TRICKS = 8;
/** With the longest ride, roll and trickle that can follow, a stroke ends within 20 seconds. */
const TIRES_AT = 9 * 60;

export const isTired = (ball: Ball): boolean => ticksRolled(ball) > TIRES_AT;

/** Whether a piece may give the ball new life. Pipes that feed each other would never stop. */
export const takeTrick = (ball: Ball): boolean => !isTired(ball) && ball.tricks++ < MOST_TRICKS;
