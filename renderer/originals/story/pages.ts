import { CRAZE } from './pictures/craze.ts';
import { DRIVE } from './pictures/drive.ts';
import { FOR_EVER } from './pictures/for-ever.ts';
import { MAGAZINE } from './pictures/magazine.ts';
import { PAGE_UP } from './pictures/page-up.ts';
import type { Picture } from './pictures/parts.ts';
import { SCREENS } from './pictures/screens.ts';
import { BOUNCE } from './toys/bounce.ts';
import { POINT } from './toys/point.ts';
import { STAMP } from './toys/stamp.ts';
import type { Toy } from './toys/toy.ts';
import type { PAGE_WORDS } from './words.ts';

/** A page is to look at, or to play with. */
export type Page = {
  readonly id: keyof typeof PAGE_WORDS;
  readonly picture?: Picture;
  readonly toy?: Toy<unknown>;
};

export const PAGES: readonly Page[] = [
  { id: 'drive', picture: DRIVE },
  { id: 'magazine', picture: MAGAZINE },
  { id: 'craze', picture: CRAZE },
  { id: 'screens', picture: SCREENS },
  { id: 'pageUp', picture: PAGE_UP },
  { id: 'forEver', picture: FOR_EVER },
  { id: 'stamp', toy: STAMP },
  { id: 'bounce', toy: BOUNCE },
  { id: 'point', toy: POINT },
];
