import { wrap } from '../../tandy/print.ts';
import { say } from '../../ui/change.ts';
import { BACK_HINT } from '../../ui/menus/menu-screen.ts';
import { back } from '../../ui/navigation.ts';
import { drawPage, printCentred } from '../../ui/pictures/page.ts';
import type { Screen } from '../../ui/screen.ts';
import { STORY_WORDS } from './words.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    story: { page?: number };
  }
}

const { title = '', text = '' } = STORY_WORDS[0] ?? {};

export const storyScreen: Screen<'story'> = {
  enter: () => say(`${title}. ${text}`),
  hints: () => [BACK_HINT],
  on: { back: () => back },
  draw(screen) {
    drawPage(screen, title, [BACK_HINT]);
    wrap(text, 38).forEach((line, row) => {
      printCentred(screen, line, 70 + row * 10);
    });
  },
};
