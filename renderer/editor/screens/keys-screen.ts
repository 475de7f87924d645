import { LIGHT_CYAN, WHITE } from '../../tandy/palette.ts';
import { print, textWidth } from '../../tandy/print.ts';
import type { Game } from '../../ui/game.ts';
import { isConfirm } from '../../ui/keys.ts';
import { BACK_HINT } from '../../ui/menus/menu-screen.ts';
import { drawKeyCap, drawPage, type Hint } from '../../ui/pictures/page.ts';
import type { Screen } from '../../ui/screen.ts';

const KEYS: readonly Hint[] = [
  ['A', 'Add a piece or floor'],
  ['Tab', 'Choose the next thing'],
  ['← ↑ ↓ →', 'Move it; Shift for a nudge'],
  ['S', 'Size it with the arrows'],
  ['R', 'Turn it'],
  ['C', 'Colour it'],
  ['D', 'Duplicate it'],
  ['X', 'Remove it'],
  ['Backspace', 'Undo; with Shift, redo'],
  ['T', 'Try the hole'],
];

const MOUSE = ['Drag a thing to move it, or a corner', 'to size it. Click it again to edit it.'];

export const editorKeysScreen = (game: Game): Screen => ({
  enter: () =>
    game.ports.announce(
      `Keys for making holes. ${KEYS.map((hint) => hint.join(': ')).join('. ')}. ${MOUSE.join(' ')}`,
    ),
  press: (key) => (key.name === 'escape' || isConfirm(key)) && game.back(),
  point: ({ type }) => type === 'down' && game.back(),
  commands: { keys: game.back },
  draw(screen) {
    drawPage(screen, 'Keys', [BACK_HINT], 'Making holes');
    KEYS.forEach(([key, does], row) => {
      const y = 22 + row * 13;
      drawKeyCap(screen, key, 84 - textWidth(key), y);
      print(screen, does, 96, y, WHITE);
    });
    MOUSE.forEach((line, row) => {
      print(screen, line, 160, 156 + row * 10, LIGHT_CYAN, { align: 'centre' });
    });
  },
});
