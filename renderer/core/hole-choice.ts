import { createRandom, shuffled } from './random.ts';
import { holeNumber, type Round } from './round.ts';
import type { HoleChoice, Settings } from './settings.ts';

// Which of a course's holes a round takes. Holes go by their numbers, from 1.

/** A course, the ways in which its game lets holes be chosen, and which of them the family wants. */
export type HoleOffer = {
  readonly source: string;
  readonly holeCount: number;
  readonly choices: readonly HoleChoice[];
  /** The first of these that makes sense on this course is the choice. Failing all, it is all. */
  readonly wanted: readonly (HoleChoice | undefined)[];
};

/** A surprise has no holes until the round starts. */
export type KnownChoice = Exclude<HoleChoice, 'surprise'>;

export const SHORT_ROUND = 3;
const HALF_ROUND = 9;

/** On a course of no more holes than this, the choice would be the whole course. */
const SIZES: Readonly<Record<HoleChoice, number>> = {
  next: SHORT_ROUND,
  front: HALF_ROUND,
  back: HALF_ROUND,
  all: 0,
  surprise: SHORT_ROUND,
  ticked: 1,
};

const run = (first: number, length: number): number[] =>
  Array.from({ length }, (_, index) => first + index);

const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);

export const choicesOn = ({ choices, holeCount }: HoleOffer): HoleChoice[] =>
  choices.filter((choice) => holeCount > SIZES[choice]);

export function holesOf(
  { lastHoles, tickedHoles }: Settings,
  { source, holeCount }: HoleOffer,
  choice: KnownChoice,
): number[] {
  const all = run(1, holeCount);
  switch (choice) {
    case 'next': {
      // Near the end they are the last three, and after the end the first three.
      const last = lastHoles?.[source] ?? 0;
      const skipped = last < holeCount ? Math.min(last, holeCount - SHORT_ROUND) : 0;
      return all.slice(skipped, skipped + SHORT_ROUND);
    }
    case 'front':
      return all.slice(0, HALF_ROUND);
    case 'back':
      return all.slice(-HALF_ROUND);
    case 'ticked':
      return all.filter(
        (number) => tickedHoles?.source === source && tickedHoles.numbers.includes(number),
      );
    case 'all':
      return all;
  }
}

export const surpriseHoles = ({ holeCount }: HoleOffer, seed: number): number[] =>
  ascending(shuffled(createRandom(seed), run(1, holeCount)).slice(0, SHORT_ROUND));

/** The hole whose picture stands for each choice. */
export const coverHoles = (
  settings: Settings,
  offer: HoleOffer,
): Readonly<Partial<Record<HoleChoice, number>>> => ({
  next: holesOf(settings, offer, 'next')[0],
  front: holesOf(settings, offer, 'front').at(-1),
  back: holesOf(settings, offer, 'back')[0],
  all: offer.holeCount,
});

/** Those that could be played just as they stand, which ticked holes cannot until there are some. */
export const playableChoices = (settings: Settings, offer: HoleOffer): HoleChoice[] =>
  choicesOn(offer).filter(
    (choice) => choice !== 'ticked' || holesOf(settings, offer, choice).length > 0,
  );

export function presentChoice(settings: Settings, offer: HoleOffer): HoleChoice {
  const playable = playableChoices(settings, offer);
  return offer.wanted.find((choice) => choice && playable.includes(choice)) ?? 'all';
}

/** The number of the last hole that is over, or the one before the first while none is. */
export function lastHoleOver(round: Round): number {
  const isOver = (hole: number): boolean =>
    round.turn ? hole < round.turn.hole : round.scores.some((row) => row[hole] !== null);
  const last = [...round.course.holes.keys()].findLast(isOver);
  return last === undefined ? holeNumber(round, 0) - 1 : holeNumber(round, last);
}

/** Every day has a course of its own, so the oldest are forgotten. */
const COURSES_REMEMBERED = 30;

export function withLastHole(
  { lastHoles = {} }: Settings,
  source: string,
  number: number,
): Settings['lastHoles'] {
  const others = Object.entries(lastHoles).filter(([other]) => other !== source);
  return Object.fromEntries([...others, [source, number]].slice(-COURSES_REMEMBERED));
}
