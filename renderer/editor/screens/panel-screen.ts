import { covers } from '../../../holes/shape.ts';
import { textWidth } from '../../tandy/print.ts';
import type { Game } from '../../ui/game.ts';
import type { Key } from '../../ui/keys.ts';
import type { Item } from '../../ui/menus/item.ts';
import { rows } from '../../ui/menus/layouts.ts';
import { createMenu } from '../../ui/menus/menu.ts';
import { BACK_HINT } from '../../ui/menus/menu-screen.ts';
import type { Hint } from '../../ui/pictures/page.ts';
import type { Pointer } from '../../ui/ports.ts';
import type { Screen } from '../../ui/screen.ts';
import { PAINT_BOX, painted, paintOf } from '../edits/colours.ts';
import { boxOf, type Work } from '../edits/parts.ts';
import { drawDrawer, drawerBeside, drawSwatches, swatchBox } from '../pictures/drawer.ts';
import type { Bench } from './bench.ts';
import type { Easel } from './easel.ts';
import { editorKeysScreen } from './keys-screen.ts';

const LEFT_KEY: Key = { name: 'left', code: 'ArrowLeft', shift: false, isRepeat: false };

const hintsFor = (item: Item | undefined): Hint[] => [
  ['↑↓', 'Move'],
  item?.adjust ? ['←→', 'Change'] : ['Enter', 'Choose'],
  BACK_HINT,
];

export type Panel = {
  readonly title: string;
  items(): readonly Item[];
  /** What its swatches colour: a piece or, for any other part, the boards. */
  canvas(): Work;
};

/** A menu beside the work, which stays bright and moving so that each change shows at once. */
export function panelScreen(game: Game, bench: Bench, easel: Easel, panel: Panel): Screen {
  const drawer = drawerBeside(boxOf(bench.work()));
  const [left, top, right] = drawer;
  const menu = createMenu(game, rows([left + 4, top + 5, right - 4, top + 110]), panel.items);

  function isOnBackArrow(x: number): boolean {
    const { adjust, value } = menu.chosen() ?? {};
    return adjust !== undefined && Math.abs(right - 4 - textWidth(`◀ ${value} ▶`) - x) <= 8;
  }

  function click(pointer: Pointer): void {
    const { x, y } = pointer;
    const paint = PAINT_BOX.find((_, index) => covers(swatchBox(drawer, index), x, y));
    menu.point({ ...pointer, type: 'move' });
    if (!covers(drawer, x, y)) game.back();
    else if (paint) {
      bench.edit({ ...bench.work(), hole: painted(panel.canvas(), paint).hole });
      game.ports.announce(paint.name);
    } else if (isOnBackArrow(x)) menu.press(LEFT_KEY);
    else menu.point(pointer);
  }

  return {
    enter: () => menu.announce(panel.title),
    press: (key) => (key.name === 'escape' ? game.back() : menu.press(key)),
    point: (pointer) => (pointer.type === 'down' ? click(pointer) : menu.point(pointer)),
    isMoving: easel.isMoving,
    tick: easel.tick,
    commands: { keys: () => game.open(editorKeysScreen(game)) },
    draw(screen) {
      easel.draw(screen, { hints: hintsFor(menu.chosen()) });
      drawDrawer(screen, drawer, boxOf(bench.work()));
      drawSwatches(screen, drawer, paintOf(panel.canvas()));
      menu.draw(screen);
    },
  };
}
