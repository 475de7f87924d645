import { SPORTS } from '../../../renderer/app/sports.ts';
import { swingFor } from '../../../renderer/big-golf/rules/golfer.ts';
import { powerAt } from '../../../renderer/big-golf/rules/power-bar.ts';
import { lieOf as bigLieOf } from '../../../renderer/big-golf/rules/referee.ts';
import { advance } from '../../../renderer/core/advance.ts';
import { createRandom } from '../../../renderer/core/random.ts';
import { startRound } from '../../../renderer/core/start-round.ts';
import { lieOf } from '../../../renderer/minigolf/referee.ts';
import { child, rival, slogger, steady } from '../../../renderer/minigolf/solver/golfers.ts';

const GOLFERS = [steady, rival('middle'), child, rival('gentle'), slogger];
const STRENGTHS = ['strong', 'middle', 'gentle'];

const STROKES = {
  minigolf(round, random) {
    const { terrain, from } = lieOf(round, round.turn);
    return GOLFERS[round.turn.seat % GOLFERS.length](terrain, from, random);
  },
  links(round, random) {
    const { seat } = round.turn;
    const { step, ...aim } = swingFor(bigLieOf(round, round.turn), STRENGTHS[seat % 3], random);
    return { ...aim, power: powerAt(step) };
  },
};

/** A whole round, with each seat played by one of the simulated players. */
export function simulatedRound(setUp, seed) {
  const { game = 'minigolf' } = setUp;
  const { referee } = SPORTS[game];
  const random = createRandom(seed);
  let round = startRound({ id: `r${seed}`, game, rules: referee.rules, seed, ...setUp });
  while (round.turn)
    round = advance(round, { type: 'stroke', ...STROKES[game](round, random) }, referee);
  return round;
}
