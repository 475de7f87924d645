import { replay, takesIn } from '../../core/replay.ts';
import type { Round, Turn } from '../../core/round.ts';
import { aimingIn } from './aiming.ts';
import { headingToPin } from './lie.ts';
import { fittingClub } from './reach.ts';
import { BIG_GOLF, lieOf } from './referee.ts';
import type { Shot } from './shot.ts';

type Choice = Pick<Shot, 'club' | 'heading'>;

const DRIVER_DUE_NORTH: Choice = { club: '1W', heading: 0 };

/** Only playing the round again tells whose each stroke was, and which were taken back. */
function lastShotOnHole(round: Round, { seat, hole }: Turn): Choice | undefined {
  const replayed = replay(round, BIG_GOLF);
  if (!replayed.ok) return undefined;
  const last = takesIn(replayed.value).findLast(
    ({ turn }) => turn.seat === seat && turn.hole === hole,
  );
  // The referee has just accepted it as a shot.
  return last?.stroke as Choice | undefined;
}

/**
 * The club and heading that a shot starts with. Under 1983 rules they owe nothing to the pin: they
 * are as the player left them, and the same on every tee.
 */
export function firstChoice(round: Round, turn: Turn): Choice {
  const lie = lieOf(round, turn);
  if (aimingIn(round).isDoneForPlayer)
    return { club: fittingClub(lie), heading: headingToPin(lie) };
  const { club, heading } = (!lie.isOnTee && lastShotOnHole(round, turn)) || DRIVER_DUE_NORTH;
  return { club, heading };
}
