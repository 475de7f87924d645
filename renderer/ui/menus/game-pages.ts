import { GAMES, type GameName } from '../../core/round.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import type { Game } from '../game.ts';
import { isConfirm } from '../keys.ts';
import { drawPage } from '../pictures/page.ts';
import type { Screen } from '../screen.ts';
import { cycle } from './item.ts';
import { BACK_HINT, isClickOnFoot } from './menu-screen.ts';

export type GamePages = {
  readonly title: string;
  /** Called whenever a game's page comes into view. */
  turnTo(name: GameName): void;
  draw(screen: Framebuffer, name: GameName): void;
};

/** Something to read, with a page for each game. It opens at the one last played. */
export function gamePages(game: Game, { title, turnTo, draw }: GamePages): Screen {
  let shown = game.state().round?.game ?? 'minigolf';

  function turn(): void {
    shown = cycle(GAMES, shown, 1);
    turnTo(shown);
  }

  return {
    enter: () => turnTo(shown),
    press(key) {
      if (key.name === 'escape' || isConfirm(key)) game.back();
      else if (key.name === 'left' || key.name === 'right') turn();
    },
    point(pointer) {
      if (isClickOnFoot(pointer)) game.back();
      else if (pointer.type === 'down') turn();
    },
    draw(screen) {
      drawPage(screen, title, [['←→', 'Other game'], BACK_HINT], game.sports[shown].title);
      draw(screen, shown);
    },
  };
}
