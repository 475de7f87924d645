import type { Causes, NoDetails, Words } from './words.ts';

/** Why a hole or a course cannot be changed as asked. */
export type EditingProblem = Causes<{
  tooManyPieces: { most: number };
  tooManyFloors: { most: number };
  lastFloor: NoDetails;
  onlyOneTee: NoDetails;
  tooManyCups: { most: number };
  lastCup: NoDetails;
  noRoom: NoDetails;
  tooManyHoles: { most: number };
  courseFull: NoDetails;
}>;

export const EDITING_WORDS: Words<EditingProblem> = {
  tooManyPieces: ({ most }) => `A hole has room for ${most} pieces.`,
  tooManyFloors: ({ most }) => `A hole has room for ${most} floors.`,
  lastFloor: () => 'A hole needs some floor.',
  onlyOneTee: () => 'Every hole has one tee.',
  tooManyCups: ({ most }) => `A hole has room for ${most} cups.`,
  lastCup: () => 'A hole needs a cup.',
  noRoom: () => 'There is no room for it. Add more floor, or move something.',
  tooManyHoles: ({ most }) => `A course has room for ${most} holes.`,
  courseFull: () => 'The course is full: its file would be over 1 MB.',
};
