import { createRandom } from '../../core/random.ts';
import { checkShape } from '../../core/read-document.ts';
import { type Referee, storedHoles } from '../../core/referee.ts';
import { fail, ok } from '../../core/result.ts';
import { allowsLimit, type Round, type Turn } from '../../core/round.ts';
import { aimingIn } from './aiming.ts';
import { BigGolfHoleSchema } from './layout.ts';
import { type Lie, metresToPin, windOn } from './lie.ts';
import { playShot, type Shot, type ShotResult, ShotSchema } from './shot.ts';

const HOLES = storedHoles(BigGolfHoleSchema);

export function lieOf(round: Round, turn: Turn): Lie {
  const hole = HOLES.at(round, turn.hole);
  return {
    hole,
    wind: windOn(round.seed, turn.hole),
    from: turn.ball ?? hole.tee,
    isOnTee: turn.ball === null,
  };
}

const usualLimit = (round: Round, hole: number): number =>
  2 * (round.course.holes[hole]?.par ?? 0) + 2;

export const limitOn = (round: Round, hole: number): number | null =>
  allowsLimit(round) ? usualLimit(round, hole) : null;

export const BIG_GOLF: Referee<ShotResult & { readonly shot: Shot }> = {
  rules: 1,
  checkCourse: HOLES.check,
  limit: limitOn,
  leastForPickUp: usualLimit,
  walkFrom: (round, hole, ball) => metresToPin(lieOf(round, { hole, seat: 0, strokes: 0, ball })),
  rule(round, turn, action) {
    const shot = checkShape(ShotSchema, action);
    if (!shot.ok) return shot;
    const { heading } = shot.value;
    const step = aimingIn(round).leastTurn;
    if (heading % step !== 0) return fail({ cause: 'headingBetweenSteps', heading, step });
    // Chance comes from the round's seed and the turn, so a replay meets the same luck.
    const luck = createRandom(round.seed, turn.hole, turn.seat, turn.strokes);
    const result = playShot(lieOf(round, turn), shot.value, luck);
    return ok({
      ball: [...result.end],
      cost: result.strokes,
      holed: result.isHoled,
      path: { ...result, shot: shot.value },
    });
  },
};
