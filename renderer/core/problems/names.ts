import type { Causes, NoDetails, Words } from './words.ts';

/** Why a player cannot have a name. */
export type NameProblem = Causes<{
  nameBlank: NoDetails;
  nameUnseen: NoDetails;
  nameHasControlCodes: NoDetails;
  nameTooLong: { most: number };
  nameTaken: { by: string };
}>;

export const NAME_WORDS: Words<NameProblem> = {
  nameBlank: () => 'A name needs at least one letter.',
  nameUnseen: () => 'A name needs a letter that can be seen.',
  nameHasControlCodes: () => 'A name cannot hold control codes.',
  nameTooLong: ({ most }) => `A name can have ${most} letters at most.`,
  nameTaken: ({ by }) => `${by} is already a player.`,
};
