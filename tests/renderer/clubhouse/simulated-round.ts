import { SPORTS } from '../../../renderer/app/sports.ts';
import { startRound } from '../../../renderer/core/start-round.ts';
import { child, rival, slogger, steady } from '../../../renderer/minigolf/solver/golfers.ts';
import { movesOf, playedOut } from '../../../scripts/bench/simulated-round.ts';

const GOLFERS = [steady, rival('middle'), child, rival('gentle'), slogger];
const STRENGTHS = ['strong', 'middle', 'gentle'];

const bySeat = (round, turn, random) =>
  movesOf(STRENGTHS[turn.seat % STRENGTHS.length], GOLFERS[turn.seat % GOLFERS.length])(
    round,
    turn,
    random,
  );

/** A whole round, with each seat played by a different one of the simulated players. */
export function simulatedRound(setUp, seed) {
  const { game = 'minigolf' } = setUp;
  const { rules } = SPORTS[game].referee;
  return playedOut(startRound({ id: `r${seed}`, game, rules, seed, ...setUp }), bySeat);
}
