import { BIG_NINE } from '../../renderer/big-golf/rules/course.ts';
import { swingFor } from '../../renderer/big-golf/rules/golfer.ts';
import { powerAt } from '../../renderer/big-golf/rules/power-bar.ts';
import { BIG_GOLF, lieOf as bigLieOf } from '../../renderer/big-golf/rules/referee.ts';
import { advance } from '../../renderer/core/advance.ts';
import { createRandom } from '../../renderer/core/random.ts';
import type { Round } from '../../renderer/core/round.ts';
import { numbered, type SetUp, startRound } from '../../renderer/core/start-round.ts';
import { lookUp, ratedHole, withHoles } from '../../renderer/minigolf/catalogue.ts';
import { lieOf, MINIGOLF } from '../../renderer/minigolf/referee.ts';
import { walker } from '../../renderer/minigolf/solver/golfers.ts';

type Order = Pick<SetUp, 'players'> &
  Partial<SetUp> & { readonly source: string; readonly seed: number };

function firstTee(order: Order, numbers: readonly number[]): Round {
  const setUp = { ...order, ...numbered(numbers) };
  if (order.source === 'links') {
    const holes = numbers.flatMap((number) => BIG_NINE.holes[number - 1] ?? []);
    return startRound({
      ...setUp,
      game: 'links',
      rules: BIG_GOLF.rules,
      course: { ...BIG_NINE, holes },
    });
  }
  const listing = lookUp(order.source);
  const course = withHoles(
    listing,
    numbers.map((number) => ratedHole(listing, number - 1)),
  );
  return startRound({ ...setUp, game: 'minigolf', rules: MINIGOLF.rules, course });
}

/** These holes of a shipped course of either game, played out by middling simulated players. */
export function simulatedRound(order: Order, numbers: readonly number[]): Round {
  const random = createRandom(order.seed);
  let round = firstTee(order, numbers);
  while (round.turn) {
    if (round.game === 'links') {
      const { club, heading, step } = swingFor(bigLieOf(round, round.turn), 'middle', random);
      round = advance(round, { type: 'stroke', club, heading, power: powerAt(step) }, BIG_GOLF);
    } else {
      const { terrain, from } = lieOf(round, round.turn);
      round = advance(round, { type: 'stroke', ...walker(terrain, from, random) }, MINIGOLF);
    }
  }
  return round;
}
