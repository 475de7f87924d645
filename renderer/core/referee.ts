import type { Result } from './result.ts';
import type { Action, Round, Turn } from './round.ts';

export type StrokeAction = Extract<Action, { type: 'stroke' }>;

export type Ruling = {
  readonly ball: NonNullable<Turn['ball']>;
  /** The stroke itself and any penalty. */
  readonly strokes: number;
  readonly holed: boolean;
};

/** What a game adds to the common business of turns and scores. */
export type Referee = {
  /** The version of the game's rules. A round played under another is never replayed. */
  readonly rules: number;
  /** What is wrong with a stored round's course, if anything. */
  checkCourse(round: Round): Result;
  limit(round: Round, hole: number): number | null;
  /** Fails if the action is no stroke of this game. */
  rule(round: Round, turn: Turn, stroke: StrokeAction): Result<Ruling>;
};
