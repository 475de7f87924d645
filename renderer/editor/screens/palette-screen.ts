import { all } from '../../ui/change.ts';
import { type Grid, tileScreen } from '../../ui/menus/tiles.ts';
import { back, revise } from '../../ui/navigation.ts';
import { extended } from '../../ui/screen.ts';
import { add, OFFERS } from '../edits/add-and-remove.ts';
import { drawSample } from '../pictures/samples.ts';
import { attempt } from '../session.ts';
import { TOOLS } from './tools.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    palette: { clock: number };
  }
}

const GRID: Grid = { columns: 4, rows: 3, width: 70, height: 33 };

const tiles = tileScreen<'palette'>(({ route: { clock } }) => ({
  title: 'Add a piece',
  grid: GRID,
  items: OFFERS.map(({ kind, name, note }) => ({
    label: name,
    note,
    draw: (screen, box) => drawSample(screen, kind, box, clock),
    act: all(
      attempt((work) => add(work, kind)),
      back,
    ),
  })),
}));

export const paletteScreen = extended(tiles, {
  isMoving: () => true,
  on: {
    tick: ({ route }) => revise('palette', { clock: route.clock + 1 }),
    keys: () => TOOLS.keys,
  },
});
