import { WHITE } from '../../tandy/palette.ts';
import { wrap } from '../../tandy/print.ts';
import type { Game } from '../game.ts';
import { ICONS } from '../pictures/icons.ts';
import { drawPanel, printCentred } from '../pictures/page.ts';
import type { Item } from './item.ts';
import { buttons } from './layouts.ts';
import { createMenu } from './menu.ts';

const COLUMNS = 36;
const MOST_LINES = 12;

function openDialog(game: Game, text: string, answers: readonly Item[]): void {
  const lines = text.split('\n').flatMap((paragraph) => wrap(paragraph, COLUMNS, MOST_LINES));
  const top = 84 - lines.length * 5;
  const buttonTop = top + lines.length * 10 + 14;
  const menu = createMenu(game, buttons(buttonTop), () => answers);
  game.open({
    isOverlay: true,
    enter: () => menu.announce(text),
    press: (key) => (key.name === 'escape' ? game.back() : menu.press(key)),
    point: menu.point,
    draw(screen) {
      drawPanel(screen, [8, top, 311, buttonTop + 19], WHITE);
      lines.forEach((line, row) => {
        printCentred(screen, line, top + 8 + row * 10);
      });
      menu.draw(screen);
    },
  });
}

/** A message that stays until it is dismissed. */
export const tell = (game: Game, text: string): void =>
  openDialog(game, text, [{ label: 'OK', icon: ICONS.tick, act: game.back }]);

/** No comes first, so that hammering Enter does no harm. */
export function ask(game: Game, question: string, yes: string, then: () => void): void {
  openDialog(game, question, [
    { label: 'No', icon: ICONS.cross, act: game.back },
    { label: yes, icon: ICONS.tick, act: () => game.backThen(then) },
  ]);
}
