import * as v from 'valibot';
import type { MoveProblem } from './problems/play.ts';
import { checkShape } from './read-document.ts';
import { onceFor, rememberLast } from './remember.ts';
import { ok, type Result } from './result.ts';
import type { Action, Round, Spot, Turn } from './round.ts';
import { type Landed, type Sequel, wayToPlay } from './ways-to-play.ts';

export type StrokeAction = Extract<Action, { type: 'stroke' }>;

/** A stroke, and the round as it stood just before. */
export type Take = { readonly round: Round; readonly turn: Turn; readonly stroke: StrokeAction };

export type Ruling<Path> = Landed & {
  /** How the ball got there, for the game's own film. */
  readonly path: Path;
};

/** What a game adds to the common business of turns and scores. */
export type Referee<Path = unknown> = {
  /** The version of the game's rules for a new round. It also plays every earlier one. */
  readonly rules: number;
  /** What is wrong with a stored round's course, if anything. */
  checkCourse(round: Round): Result;
  limit(round: Round, hole: number): number | null;
  /** What picking up scores at least where there is no limit, if not the usual 10. */
  leastForPickUp?(round: Round, hole: number): number;
  /** How far a ball has still to go, in any unit. A team plays on from the nearest. */
  walkFrom(round: Round, hole: number, ball: Spot): number;
  /** Whether a ball may be put down here in practice. Without it, a game allows none. */
  canLieAt?(round: Round, turn: Turn, ball: Spot): boolean;
  /** Fails if the action is no stroke of this game. */
  rule(round: Round, turn: Turn, stroke: StrokeAction): Result<Ruling<Path>, MoveProblem>;
};

/** Plays a stroke. The card and then the film ask about the same one, and it is simulated once. */
export const judge = rememberLast(
  <Path>(
    referee: Referee<Path>,
    round: Round,
    turn: Turn,
    stroke: StrokeAction,
  ): Result<Ruling<Path> & Sequel, MoveProblem> => {
    const ruling = referee.rule(round, turn, stroke);
    if (!ruling.ok) return ruling;
    const sequel = wayToPlay(round).afterStroke(round, turn, ruling.value, {
      limit: referee.limit(round, turn.hole),
      walkFrom: (ball) => referee.walkFrom(round, turn.hole, ball),
    });
    return ok({ ...ruling.value, ...sequel });
  },
);

/** The same for a stroke that is on a card already, and so is known to be one. */
export function judgeTake<Path>(
  referee: Referee<Path>,
  { round, turn, stroke }: Take,
): Ruling<Path> & Sequel {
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
