import { BIG_GOLF_SPORT } from '../big-golf/sport.ts';
import { MINIGOLF_SPORT } from '../minigolf/sport.ts';
import type { Sports } from '../ui/sport.ts';

/** The games, by the names that stored rounds give them. */
export const SPORTS = { minigolf: MINIGOLF_SPORT, links: BIG_GOLF_SPORT } satisfies Sports;
