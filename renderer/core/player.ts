import * as v from 'valibot';

export const MAX_NAME_LENGTH = 12;

export const BADGES = [
  'cat',
  'frog',
  'duck',
  'pig',
  'dog',
  'fish',
  'rabbit',
  'owl',
  'fox',
  'panda',
  'mouse',
  'lion',
] as const;
export type Badge = (typeof BADGES)[number];

/** The colours that read well on black and on blue. */
export const PLAYER_COLOURS = [12, 10, 14, 13, 11, 15, 9, 7] as const;

export const HELP_LEVELS = ['none', 'some', 'lots'] as const;
export type Help = (typeof HELP_LEVELS)[number];

/** Safe as a file name on every system. */
export const IdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,63}$/, 'is not an id'));

export const NameSchema = v.pipe(
  v.string(),
  v.check((name) => name.trim() !== '', 'A name needs at least one letter.'),
  v.check((name) => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(name), 'A name cannot hold control codes.'),
  v.check(
    // Splitting into graphemes is slow, and a short string cannot have too many.
    (name) =>
      name.length <= MAX_NAME_LENGTH ||
      [...new Intl.Segmenter().segment(name)].length <= MAX_NAME_LENGTH,
    `A name can have ${MAX_NAME_LENGTH} letters at most.`,
  ),
);

export const PlayerSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  badge: v.picklist(BADGES),
  colour: v.picklist(PLAYER_COLOURS),
  help: v.picklist(HELP_LEVELS),
});
export type Player = v.InferOutput<typeof PlayerSchema>;

export const tidyName = (typed: string): string =>
  typed.normalize('NFC').trim().replace(/\s+/g, ' ');

/** Upper case first, so that ß meets SS and ς meets σ. */
const foldCase = (name: string): string => name.toUpperCase().toLowerCase().normalize('NFC');

/** Why a tidied name cannot be used, in words for the player, if it cannot. */
export function nameProblem(name: string, taken: readonly string[]): string | undefined {
  const parsed = v.safeParse(NameSchema, name);
  if (!parsed.success) return parsed.issues[0].message;
  const twin = taken.find((other) => foldCase(other) === foldCase(name));
  return twin === undefined ? undefined : `${twin} is already a player.`;
}
