import * as v from 'valibot';
import type { MoveProblem } from './problems/play.ts';
import { checkShape } from './read-document.ts';
import { onceFor, rememberLast } from './remember.ts';
import { ok, type Result } from './result.ts';
import type { Action, Round, Turn } from './round.ts';

export type StrokeAction = Extract<Action, { type: 'stroke' }>;

/** A stroke, and the round as it stood just before. */
export type Take = { readonly round: Round; readonly turn: Turn; readonly stroke: StrokeAction };

export type Ruling<Path> = {
  readonly ball: NonNullable<Turn['ball']>;
  /** The stroke itself and any penalty. */
  readonly cost: number;
  readonly holed: boolean;
  /** How the ball got there, for the game's own film. */
  readonly path: Path;
};

/** What a game adds to the common business of turns and scores. */
export type Referee<Path = unknown> = {
  /** The version of the game's rules. A round played under another is never replayed. */
  readonly rules: number;
  /** What is wrong with a stored round's course, if anything. */
  checkCourse(round: Round): Result;
  limit(round: Round, hole: number): number | null;
  /** Fails if the action is no stroke of this game. */
  rule(round: Round, turn: Turn, stroke: StrokeAction): Result<Ruling<Path>, MoveProblem>;
};

export type Tally = {
  /** The player's strokes on this hole so far. */
  readonly strokes: number;
  readonly ending: 'rest' | 'holed' | 'helpedIn';
};

/** The stroke limit: no score passes it, and a ball that is still out at the limit is helped in. */
export function tally(strokes: number, holed: boolean, limit: number | null): Tally {
  const isAtLimit = limit !== null && strokes >= limit;
  return {
    strokes: isAtLimit ? limit : strokes,
    ending: holed ? 'holed' : isAtLimit ? 'helpedIn' : 'rest',
  };
}

/** Plays a stroke. The card and then the film ask about the same one, and it is simulated once. */
export const judge = rememberLast(
  <Path>(
    referee: Referee<Path>,
    round: Round,
    turn: Turn,
    stroke: StrokeAction,
  ): Result<Ruling<Path> & Tally, MoveProblem> => {
    const ruling = referee.rule(round, turn, stroke);
    if (!ruling.ok) return ruling;
    const { cost, holed } = ruling.value;
    const limit = referee.limit(round, turn.hole);
    return ok({ ...ruling.value, ...tally(turn.strokes + cost, holed, limit) });
  },
);

/** The same for a stroke that is on a card already, and so is known to be one. */
export function judgeTake<Path>(
  referee: Referee<Path>,
  { round, turn, stroke }: Take,
): Ruling<Path> & Tally {
  const judged = judge(referee, round, turn, stroke);
  if (!judged.ok) throw new Error(`Not a stroke: ${JSON.stringify(stroke)}`);
  return judged.value;
}

export type StoredHoles<Hole> = {
  check(round: Round): Result;
  /** The same object each time, so that whatever is worked out from it can be kept. */
  at(round: Round, index: number): Hole;
};

/** A round's own copy of its course, read as one game's holes. */
export function storedHoles<Hole>(schema: v.GenericSchema<unknown, Hole>): StoredHoles<Hole> {
  const parse = onceFor((stored: object): Hole => v.parse(schema, stored));
  return {
    check(round) {
      const checked = checkShape(v.object({ course: v.object({ holes: v.array(schema) }) }), round);
      return checked.ok ? ok(null) : checked;
    },
    at: (round, index) => parse(round.course.holes[index] ?? {}),
  };
}
