import type { Feature } from '../ui/screen.ts';
import { KEEPING } from './keeping/keeping.ts';
import { ALBUM_SCREENS } from './screens/screens.ts';

/** Stars, stickers and the honours board, in both games. */
export const ALBUM = { ...KEEPING, screens: ALBUM_SCREENS } satisfies Feature;
