import type { Feature } from '../ui/screen.ts';
import { openingScreen } from './1989/opening-screen.ts';
import { questionsScreen } from './1989/questions-screen.ts';
import { resultScreen } from './1989/result-screen.ts';
import { totalsScreen } from './1989/totals-screen.ts';
import { winnerScreen } from './1989/winner-screen.ts';
import { storyScreen } from './story/story-screen.ts';

/** The 1989 game's own screens, and the story of both programs. */
export const ORIGINALS = {
  screens: {
    opening1989: openingScreen,
    story: storyScreen,
    questions1989: questionsScreen,
    result1989: resultScreen,
    totals1989: totalsScreen,
    winner1989: winnerScreen,
  },
} satisfies Feature;
