import { BIG_NINE } from '../../renderer/big-golf/rules/course.ts';
import { swingFor } from '../../renderer/big-golf/rules/golfer.ts';
import { powerAt } from '../../renderer/big-golf/rules/power-bar.ts';
import { BIG_GOLF, lieOf as bigLieOf } from '../../renderer/big-golf/rules/referee.ts';
import { advance, type Move } from '../../renderer/core/advance.ts';
import { createRandom, type Random } from '../../renderer/core/random.ts';
import type { Referee } from '../../renderer/core/referee.ts';
import type { Round, Strength, Turn } from '../../renderer/core/round.ts';
import { numbered, type SetUp, startRound } from '../../renderer/core/start-round.ts';
import { lookUp, ratedHole, withHoles } from '../../renderer/minigolf/catalogue.ts';
import { lieOf, MINIGOLF } from '../../renderer/minigolf/referee.ts';
import { type Golfer, walker } from '../../renderer/minigolf/solver/golfers.ts';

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

export type ChooseMove = (round: Round, turn: Turn, random: Random) => Move;

/** The move of a player who has this strength in big golf, and is this golfer in mini golf. */
export const movesOf =
  (strength: Strength, golfer: Golfer): ChooseMove =>
  (round, turn, random) => {
    if (round.game === 'links') {
      const { club, heading, step } = swingFor(bigLieOf(round, turn), strength, random);
      return { type: 'stroke', club, heading, power: powerAt(step) };
    }
    const { terrain, from } = lieOf(round, turn);
    return { type: 'stroke', ...golfer(terrain, from, random) };
  };

/** A round played to its end, with the luck of its own seed. */
export function playedOut(start: Round, chooseMove: ChooseMove): Round {
  const random = createRandom(start.seed);
  const referee: Referee = start.game === 'links' ? BIG_GOLF : MINIGOLF;
  let round = start;
  while (round.turn) round = advance(round, chooseMove(round, round.turn, random), referee);
  return round;
}

/** These holes of a shipped course of either game, played out by middling players unless told otherwise. */
export const simulatedRound = (
  order: Order,
  numbers: readonly number[],
  chooseMove = movesOf('middle', walker),
): Round => playedOut(firstTee(order, numbers), chooseMove);
