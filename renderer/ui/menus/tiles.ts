import { type Box, centreOf } from '../../../holes/shape.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { BLACK, LIGHT_BLUE, LIGHT_CYAN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';
import type { Game } from '../game.ts';
import type { Key } from '../keys.ts';
import { drawPage, fillBox, type Hint, printCentred } from '../pictures/page.ts';
import type { Screen } from '../screen.ts';
import { MOVE } from '../sounds.ts';
import type { Item } from './item.ts';
import { createMenu, type Layout } from './menu.ts';
import { BACK_HINT, isClickOnFoot } from './menu-screen.ts';

const HINTS: readonly Hint[] = [['←↑↓→', 'Move'], ['Enter', 'Choose'], BACK_HINT];
const TOP = 19;
const EDGE = 3;
const LABEL_HEIGHT = 9;
const GAP = 2;

/** So many pictures to a row, each of this size. */
export type Grid = { readonly columns: number; readonly width: number; readonly height: number };

export function pictureBox({ columns, width, height }: Grid, index: number): Box {
  const across = width + 2 * EDGE + GAP;
  const down = height + 2 * EDGE + LABEL_HEIGHT + GAP;
  const left = ((320 + GAP - columns * across) >> 1) + (index % columns) * across + EDGE;
  const top = TOP + Math.floor(index / columns) * down + EDGE;
  return [left, top, left + width - 1, top + height - 1];
}

function tiles(grid: Grid): Layout {
  function tileBox(index: number): Box {
    const [left, top, right, bottom] = pictureBox(grid, index);
    return [left - EDGE, top - EDGE, right + EDGE, bottom + EDGE + LABEL_HEIGHT];
  }
  return {
    previous: 'left',
    next: 'right',
    place: (items) => items.map((_, index) => tileBox(index)),
    draw(screen, items, chosen) {
      items.forEach(({ label }, index) => {
        const [left, top, right, bottom] = tileBox(index);
        const isChosen = index === chosen;
        fillBox(screen, [left, top, right, bottom, 3], isChosen ? YELLOW : LIGHT_BLUE);
        if (!isChosen) fillBox(screen, [left + 1, top + 1, right - 1, bottom - 1, 2], BLACK);
        const [x] = centreOf(tileBox(index));
        print(screen, label, x + 1, bottom - 9, isChosen ? BLACK : WHITE, { align: 'centre' });
      });
    },
  };
}

export type TilePage = {
  readonly title: string;
  readonly grid: Grid;
  readonly items: readonly Item[];
  drawPictures(screen: Framebuffer): void;
};

/** A page of pictures to choose from, for those who cannot read yet. */
export function tileScreen(game: Game, { title, grid, items, drawPictures }: TilePage): Screen {
  const menu = createMenu(game, tiles(grid), () => items);

  function changeRow(step: 1 | -1): void {
    const places = Math.ceil(items.length / grid.columns) * grid.columns;
    menu.choose((items.indexOf(menu.chosen() as Item) + step * grid.columns + places) % places);
    game.play(MOVE);
    menu.announce('');
  }

  function press(key: Key): void {
    if (key.name === 'escape') game.back();
    else if (key.name === 'up') changeRow(-1);
    else if (key.name === 'down') changeRow(1);
    else menu.press(key);
  }

  return {
    enter: () => menu.announce(title),
    press,
    point: (pointer) => (isClickOnFoot(pointer) ? game.back() : menu.point(pointer)),
    draw(screen) {
      drawPage(screen, title, HINTS);
      menu.draw(screen);
      drawPictures(screen);
      printCentred(screen, menu.chosen()?.note ?? '', 170, LIGHT_CYAN);
    },
  };
}
