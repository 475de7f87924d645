import type { Point } from '../../../holes/shape.ts';
import type { Stamp } from '../../tandy/sprite-layer.ts';
import type { BallShape } from './ball-sprites.ts';

/** Something happened to the ball a moment ago, and the piece that did it still shows it. */
export type Touch = {
  readonly happening: string;
  readonly at: Point;
  /** In ticks, from 0. */
  readonly age: number;
  /** Where the stroke began. */
  readonly struckFrom: Point;
};

/** Whole and on the ground, unless it says otherwise. */
export type BallSeen = { readonly at: Point; readonly shape?: BallShape; readonly shadow?: Point };

/** One tick of a ball's run, as it is seen and heard. */
export type Beat = {
  readonly ball?: BallSeen;
  readonly stamps?: readonly Stamp[];
  readonly touches?: readonly Touch[];
  /** The happening whose sound starts now. */
  readonly cue?: string | undefined;
};

export const beatsFor = (ticks: number, beatAt: (tick: number) => Beat): Beat[] =>
  Array.from({ length: ticks }, (_, tick) => beatAt(tick));
