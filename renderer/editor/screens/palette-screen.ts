import type { Game } from '../../ui/game.ts';
import { type Grid, pictureBox, tileScreen } from '../../ui/menus/tiles.ts';
import type { Screen } from '../../ui/screen.ts';
import type { Addable } from '../edits/add-and-remove.ts';
import { OFFERS } from '../edits/add-and-remove.ts';
import { drawSample } from '../pictures/samples.ts';
import { editorKeysScreen } from './keys-screen.ts';

const GRID: Grid = { columns: 4, width: 70, height: 33 };

export function paletteScreen(game: Game, add: (kind: Addable) => void): Screen {
  let clock = 0;
  return {
    ...tileScreen(game, {
      title: 'Add a piece',
      grid: GRID,
      items: OFFERS.map(({ kind, name, note }) => ({
        label: name,
        note,
        act() {
          add(kind);
          game.back();
        },
      })),
      drawPictures(screen) {
        for (const [index, { kind }] of OFFERS.entries())
          drawSample(screen, kind, pictureBox(GRID, index), clock);
      },
    }),
    commands: { keys: () => game.open(editorKeysScreen(game)) },
    isMoving: () => true,
    tick: () => clock++,
  };
}
