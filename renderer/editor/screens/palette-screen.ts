import type { Game } from '../../ui/game.ts';
import { type Grid, pictureBox, tileScreen } from '../../ui/menus/tiles.ts';
import type { Screen } from '../../ui/screen.ts';
import type { Addable } from '../edits/add-and-remove.ts';
import { KIND_NAMES } from '../edits/parts.ts';
import { drawSample } from '../pictures/samples.ts';
import { editorKeysScreen } from './keys-screen.ts';

const GRID: Grid = { columns: 4, width: 70, height: 33 };

const NOTES: Readonly<Record<Addable, string>> = {
  block: 'The ball bounces off it.',
  bumper: 'Springs the ball away.',
  sand: 'Slows the ball down.',
  water: 'Splash! Costs a stroke.',
  slope: 'The ball rolls downhill.',
  pipe: 'In at one end, out at the other.',
  windmill: 'Its sails shut the door in turn.',
  drawbridge: 'Cross the moat while it is down.',
  roulette: 'Spins the ball round and lets it go.',
  bear: 'Snatches the ball and takes it back.',
  floor: 'More room to play on.',
};
const KINDS = Object.keys(NOTES) as readonly Addable[];

export function paletteScreen(game: Game, add: (kind: Addable) => void): Screen {
  let clock = 0;
  return {
    ...tileScreen(game, {
      title: 'Add a piece',
      grid: GRID,
      items: KINDS.map((kind) => ({
        label: KIND_NAMES[kind],
        note: NOTES[kind],
        act() {
          add(kind);
          game.back();
        },
      })),
      drawPictures(screen) {
        for (const [index, kind] of KINDS.entries())
          drawSample(screen, kind, pictureBox(GRID, index), clock);
      },
    }),
    commands: { keys: () => game.open(editorKeysScreen(game)) },
    isMoving: () => true,
    tick: () => clock++,
  };
}
