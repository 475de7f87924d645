import { type Box, centreOf } from '../../../holes/shape.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { BLACK, LIGHT_BLUE, LIGHT_CYAN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';
import { directionOf, isSideways } from '../intent.ts';
import { drawPage, fillBox, type Hint, printCentred } from '../pictures/page.ts';
import type { Here, Screen } from '../screen.ts';
import type { RouteName } from '../state.ts';
import type { Item } from './item.ts';
import { createMenu, type Layout, wrapped } from './menu.ts';
import { BACK_HINT, menuBehaviour } from './menu-screen.ts';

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
    moved(count, cursor, way) {
      if (isSideways(way)) return wrapped(count, cursor + directionOf(way));
      const places = Math.ceil(count / grid.columns) * grid.columns;
      return wrapped(places, cursor + directionOf(way) * grid.columns);
    },
    place: (items) => items.map((_, index) => tileBox(index)),
    draw(screen, items, { cursor }) {
      items.forEach(({ label }, index) => {
        const [left, top, right, bottom] = tileBox(index);
        const isChosen = index === cursor;
        fillBox(screen, [left, top, right, bottom, 3], isChosen ? YELLOW : LIGHT_BLUE);
        if (!isChosen) fillBox(screen, [left + 1, top + 1, right - 1, bottom - 1, 2], BLACK);
        const [x] = centreOf(tileBox(index));
        print(screen, label, x + 1, bottom - 9, isChosen ? BLACK : WHITE, { align: 'centre' });
      });
    },
  };
}

type TilePage = {
  readonly title: string;
  readonly grid: Grid;
  readonly items: readonly Item[];
  drawPictures(screen: Framebuffer): void;
};

/** A page of pictures to choose from, for those who cannot read yet. */
export function tileScreen<Name extends RouteName>(
  pageOf: (here: Here<Name>) => TilePage,
): Screen<Name> {
  const menu = createMenu<Name>((here) => {
    const { grid, items } = pageOf(here);
    return { layout: tiles(grid), items };
  });
  return {
    ...menuBehaviour(menu, (here) => pageOf(here).title),
    hints: () => HINTS,
    draw(screen, here) {
      const { title, drawPictures } = pageOf(here);
      drawPage(screen, title, HINTS);
      menu.draw(screen, here);
      drawPictures(screen);
      printCentred(screen, menu.chosen(here)?.note ?? '', 170, LIGHT_CYAN);
    },
  };
}
