import type { GameName } from '../../core/round.ts';
import { WHITE } from '../../tandy/palette.ts';
import { print, textWidth } from '../../tandy/print.ts';
import type { Game } from '../../ui/game.ts';
import { gamePages } from '../../ui/menus/game-pages.ts';
import { drawKeyCap, type Hint } from '../../ui/pictures/page.ts';
import type { Screen } from '../../ui/screen.ts';

const COMMON_KEYS: readonly Hint[] = [
  ['Space', 'Hold to hurry the ball'],
  ['Backspace', 'Undo a stroke'],
  ['R', 'Replay the last stroke'],
  ['E', 'Export the card'],
  ['M', 'Sound on or off'],
  ['Esc', 'Pause, or go back'],
];

const keyPages = new WeakSet<Screen>();

function keysScreen(game: Game): Screen {
  const keysOf = (name: GameName): Hint[] => [...game.sports[name].keys, ...COMMON_KEYS];
  return gamePages(game, {
    title: 'Keys',
    turnTo: (name) =>
      game.ports.announce(['Keys', ...keysOf(name).map((hint) => hint.join(': '))].join('. ')),
    draw(screen, name) {
      keysOf(name).forEach(([key, does], row) => {
        const y = 24 + row * 14;
        drawKeyCap(screen, key, 92 - textWidth(key), y);
        print(screen, does, 104, y, WHITE);
      });
    },
  });
}

/** Opens the page of keys, or closes it if it is showing. */
export function showKeys(game: Game): void {
  const top = game.top();
  if (top && keyPages.has(top)) {
    game.back();
    return;
  }
  const page = keysScreen(game);
  keyPages.add(page);
  game.open(page);
}
