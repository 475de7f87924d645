import type { Feature } from '../ui/screen.ts';
import { openingScreen } from './1989/opening-screen.ts';
import { storyScreen } from './story/story-screen.ts';

/** The 1989 game's own screens, and the story of both programs. */
export const ORIGINALS = {
  screens: {
    opening1989: openingScreen,
    story: storyScreen,
  },
} satisfies Feature;
