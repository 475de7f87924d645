import { READING_WORDS, type ReadingProblem } from './reading.ts';
import { type Causes, inWords, type NoDetails, type Words } from './words.ts';

/** Why an action cannot be made. A stroke may also be of the wrong shape for its game. */
export type MoveProblem =
  | ReadingProblem
  | Causes<{
      roundOver: NoDetails;
      noSuchHole: NoDetails;
      noSuchPlayer: NoDetails;
      seatChangeInMidHole: NoDetails;
      finishInMidHole: NoDetails;
      lastPlayerLeaving: NoDetails;
      tooManyPlaying: { most: number };
      cardFull: { most: number };
      nothingToUndo: NoDetails;
      barred: { aid: string };
      headingBetweenSteps: { heading: number; step: number };
      placingInPlay: NoDetails;
      cannotLieThere: NoDetails;
    }>;

/** Why a round cannot be played on, replayed or believed. */
export type PlayProblem =
  | MoveProblem
  | Causes<{
      otherRules: { found: number; known: number };
      badAction: { index: number; because: MoveProblem };
      /** `hole` is the number on its flag. */
      wrongScore: { hole: number; player: string; stored: number | null; played: number | null };
    }>;

/** Each is a clause, to follow a colon. */
export const PLAY_WORDS: Words<PlayProblem> = {
  ...READING_WORDS,
  roundOver: () => 'the round is over',
  noSuchHole: () => 'its hole is not in the course',
  noSuchPlayer: () => 'there is no such player',
  seatChangeInMidHole: () => 'players join and leave between holes',
  finishInMidHole: () => 'a round ends between holes',
  lastPlayerLeaving: () => 'somebody has to stay',
  tooManyPlaying: ({ most }) => `only ${most} can play at once`,
  cardFull: ({ most }) => `a card has room for ${most} players`,
  nothingToUndo: () => 'there is nothing to undo',
  barred: ({ aid }) => `this round's rules have no ${aid}`,
  headingBetweenSteps: ({ heading, step }) =>
    `this round's rules turn by ${step}°, so a heading cannot be ${heading}°`,
  placingInPlay: () => 'a ball is put down only in practice',
  cannotLieThere: () => 'a ball cannot lie there',
  otherRules: ({ found, known }) =>
    `it was played under rules version ${found}, and these are version ${known}`,
  badAction: ({ index, because }) => `action ${index + 1}: ${inWords(PLAY_WORDS, because)}`,
  wrongScore: ({ hole, player, stored, played }) =>
    `hole ${hole}, ${player}: the score is ${stored ?? 'blank'}, but the actions give ${played ?? 'blank'}`,
};
