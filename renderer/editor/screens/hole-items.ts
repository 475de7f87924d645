import { SCENERIES } from '../../../holes/hole.ts';
import { LIGHT_GREEN } from '../../tandy/palette.ts';
import type { Game } from '../../ui/game.ts';
import { ask } from '../../ui/menus/dialog.ts';
import { cycle, type Item } from '../../ui/menus/item.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { boardsOf } from '../edits/colours.ts';
import { withPar } from '../edits/course-edits.ts';
import { flawWords } from '../pictures/findings.ts';
import type { Bench } from './bench.ts';
import { showCourse } from './navigation.ts';
import { keepHole } from './own-courses.ts';
import { colourItem } from './part-items.ts';
import { renameScreen } from './rename-screen.ts';

function leave(game: Game, bench: Bench): void {
  bench.close();
  showCourse(game, bench.slot.courseId, bench.slot.index);
}

function save(game: Game, bench: Bench): void {
  const { hole } = bench.work();
  if (!keepHole(game, bench.slot, withPar(hole, bench.findings().par))) return;
  leave(game, bench);
  game.toast('The hole is saved.');
}

function offerToSave(game: Game, bench: Bench): void {
  const flaw = flawWords(bench.findings());
  if (flaw) ask(game, `${flaw}\nSave it anyway?`, 'Save it', () => save(game, bench));
  else save(game, bench);
}

function lookItems(game: Game, bench: Bench): Item[] {
  const { hole, part } = bench.work();
  const { scenery = SCENERIES[0] } = hole;
  const rename = (name: string): void => bench.edit({ hole: { ...hole, name }, part });
  return [
    {
      label: 'Rename',
      icon: ICONS.pencil,
      act: () => game.open(renameScreen(game, 'hole', hole.name, rename)),
    },
    colourItem(bench, boardsOf(bench.work())),
    {
      label: 'Scenery',
      icon: ICONS.tree,
      value: scenery.charAt(0).toUpperCase() + scenery.slice(1),
      adjust: (step) =>
        bench.edit({ hole: { ...hole, scenery: cycle(SCENERIES, scenery, step) }, part }),
    },
  ];
}

/** What belongs to the hole as a whole, and the ways out of the editor. */
export function holeItems(game: Game, bench: Bench): Item[] {
  const throwAway = (): void =>
    ask(game, 'Throw away your changes to this hole?', 'Throw away', () => leave(game, bench));
  return [
    {
      label: 'Save and leave',
      icon: ICONS.disk,
      ink: LIGHT_GREEN,
      act: () => offerToSave(game, bench),
    },
    { label: 'Keep building', icon: ICONS.play, act: game.back },
    ...lookItems(game, bench),
    {
      label: 'Leave, don’t save',
      icon: ICONS.cross,
      act: bench.isUnsaved() ? throwAway : () => leave(game, bench),
    },
  ];
}
