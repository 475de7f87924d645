import { BIG_GOLF_SPORT } from '../big-golf/sport.ts';
import { MINIGOLF_SPORT } from '../minigolf/sport.ts';
import type { Sports } from '../ui/sport.ts';

/** The games, by the names that stored rounds give them. */
export const SPORTS = { minigolf: MINIGOLF_SPORT, links: BIG_GOLF_SPORT } satisfies Sports;

/** Turns `A | B` into `A & B`. */
type Merged<Part> = (Part extends unknown ? (part: Part) => void : never) extends (
  whole: infer Whole,
) => void
  ? Whole
  : never;

/** One list from each feature's own, with a type that still knows every entry. */
export const merged = <Part extends object>(parts: readonly Part[]): Merged<Part> =>
  Object.assign({}, ...parts);
