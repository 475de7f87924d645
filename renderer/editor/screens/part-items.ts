import type { Game } from '../../ui/game.ts';
import type { Item } from '../../ui/menus/item.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { copy, remove } from '../edits/add-and-remove.ts';
import { paintOf, repainted } from '../edits/colours.ts';
import { dialsOf } from '../edits/dials.ts';
import { hasSize, pieceOf, type Work } from '../edits/parts.ts';
import { turn } from '../edits/reshape.ts';
import { EDITOR_ICONS, swatchIcon } from '../pictures/icons.ts';
import type { Bench } from './bench.ts';

/** The colour of the piece in `work`, or of the boards if its part is not a piece. */
export function colourItem(bench: Bench, work: Work): Item {
  const { name, colour } = paintOf(work);
  const label = pieceOf(work) ? 'Colour' : 'Boards';
  return {
    label,
    icon: colour === undefined ? EDITOR_ICONS.paint : swatchIcon(colour),
    value: name,
    adjust: (step) => bench.edit({ ...bench.work(), hole: repainted(work, step).hole }, label),
  };
}

/** All that can be done to the chosen part. An item's value is its key, where it has no setting. */
export function partItems(game: Game, bench: Bench, startSizing: () => void): Item[] {
  const work = bench.work();
  const thenClose = (act: () => void) => (): void => {
    act();
    game.back();
  };
  const shape: Item[] = [
    { label: 'Size', icon: EDITOR_ICONS.size, value: 'S', act: thenClose(startSizing) },
    { label: 'Turn', icon: EDITOR_ICONS.turn, value: 'R', act: () => bench.edit(turn(work)) },
  ];
  const dials = dialsOf(work).map(
    ({ id, label, word, turned }): Item => ({
      label,
      icon: ICONS.gear,
      value: word,
      adjust: (step) => bench.edit(turned(step), id),
    }),
  );
  const number: Item[] = [
    {
      label: 'Duplicate',
      icon: EDITOR_ICONS.copy,
      value: 'D',
      act: thenClose(() => bench.attempt(copy(work))),
    },
    {
      label: 'Remove',
      icon: ICONS.cross,
      value: 'X',
      act: thenClose(() => bench.attempt(remove(work))),
    },
  ];
  return [...(hasSize(work) ? shape : []), colourItem(bench, work), ...dials, ...number];
}
