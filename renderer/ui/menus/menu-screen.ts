import type { Box } from '../../../holes/shape.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { LIGHT_CYAN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { wrap } from '../../tandy/print.ts';
import type { Game } from '../game.ts';
import { drawPage, drawPanel, FOOT, type Hint, printCentred } from '../pictures/page.ts';
import type { Pointer } from '../ports.ts';
import type { Screen } from '../screen.ts';
import type { Item } from './item.ts';
import { ROW_HEIGHT, rows } from './layouts.ts';
import { createMenu, type Menu } from './menu.ts';

export const BACK_HINT: Hint = ['Esc', 'Back'];
const HINTS: readonly Hint[] = [['↑↓', 'Move'], ['Enter', 'Choose'], BACK_HINT];

/** The foot of a page shows Esc, and a click there is the mouse's way back. */
export const isClickOnFoot = ({ type, y }: Pointer): boolean => type === 'down' && y >= FOOT;

export type MenuPage = {
  readonly title: string;
  items(): readonly Item[];
  aside?(): string;
  /** Shown when there are no items. */
  readonly empty?: string;
  readonly area?: Box;
  readonly hints?: readonly Hint[];
  /** Paints whatever else the page shows. */
  decorate?(screen: Framebuffer, chosen: Item | undefined): void;
};

export type MenuScreen = Screen & { readonly menu: Menu };

function withMenu(game: Game, menu: Menu, title: string): Omit<MenuScreen, 'draw'> {
  return {
    menu,
    enter: () => menu.announce(title),
    press: (key) => (key.name === 'escape' ? game.back() : menu.press(key)),
    point: (pointer) => (isClickOnFoot(pointer) ? game.back() : menu.point(pointer)),
  };
}

/** A whole page that is a list of things to choose. */
export function menuScreen(game: Game, page: MenuPage): MenuScreen {
  const area = page.area ?? [30, 22, 289, 151];
  const menu = createMenu(game, rows(area), page.items);
  return {
    ...withMenu(game, menu, page.title),
    draw(screen) {
      const chosen = menu.chosen();
      drawPage(screen, page.title, page.hints ?? HINTS, page.aside?.());
      drawPanel(screen, [area[0] - 3, area[1] - 3, area[2] + 3, area[3] + 3]);
      page.decorate?.(screen, chosen);
      menu.draw(screen);
      if (!chosen) printCentred(screen, page.empty ?? '', 88);
      wrap(chosen?.note ?? '', 38, 2).forEach((line, row) => {
        printCentred(screen, line, 159 + row * 10, LIGHT_CYAN);
      });
    },
  };
}

/** A small menu over the screen that opened it. */
export function popUpScreen(game: Game, title: string, items: readonly Item[]): MenuScreen {
  const top = 92 - ((items.length * ROW_HEIGHT) >> 1) + 12;
  const bottom = top + items.length * ROW_HEIGHT;
  const menu = createMenu(game, rows([64, top, 255, bottom]), () => items);
  return {
    ...withMenu(game, menu, title),
    isOverlay: true,
    draw(screen) {
      drawPanel(screen, [58, top - 20, 261, bottom + 4], WHITE);
      printCentred(screen, title, top - 13, YELLOW);
      menu.draw(screen);
    },
  };
}
