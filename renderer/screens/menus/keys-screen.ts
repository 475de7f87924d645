import { GAMES } from '../../../electron/contract/round.ts';
import { drawKeyCap, drawPage, type Hint } from '../../pictures/page.ts';
import { WHITE } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';
import { textWidth } from '../../tandy/text-layout.ts';
import type { Game } from '../shell/game.ts';
import { isConfirm } from '../shell/keys.ts';
import type { Screen } from '../shell/screen.ts';
import { cycle } from '../widgets/item.ts';
import { BACK_HINT } from '../widgets/menu-screen.ts';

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
  let shown = game.state().round?.game ?? 'minigolf';
  const keys = (): Hint[] => [...game.sports[shown].keys, ...COMMON_KEYS];
  const announce = (): void =>
    game.ports.announce(
      `Keys. ${keys()
        .map((hint) => hint.join(': '))
        .join('. ')}`,
    );
  return {
    enter: announce,
    press(key) {
      if (key.name === 'escape' || isConfirm(key)) game.back();
      if (key.name !== 'left' && key.name !== 'right') return;
      shown = cycle(GAMES, shown, 1);
      announce();
    },
    point: ({ type }) => type === 'down' && game.back(),
    draw(screen) {
      drawPage(screen, 'Keys', [['←→', 'Other game'], BACK_HINT], game.sports[shown].title);
      keys().forEach(([key, does], row) => {
        const y = 24 + row * 14;
        drawKeyCap(screen, key, 92 - textWidth(key), y);
        print(screen, does, 104, y, WHITE);
      });
    },
  };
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
