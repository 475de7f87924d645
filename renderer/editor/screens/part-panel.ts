import { all } from '../../ui/change.ts';
import type { Item } from '../../ui/menus/item.ts';
import { back } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { copy, remove } from '../edits/add-and-remove.ts';
import { dialsOf } from '../edits/dials.ts';
import { hasSize, nameOf, type Work } from '../edits/parts.ts';
import { turn } from '../edits/reshape.ts';
import { EDITOR_ICONS } from '../pictures/icons.ts';
import { attempt, changeSession, edit, workOf } from '../session.ts';
import { colourItem, panelScreen } from './panel.ts';

// An item with no setting to show has its key as its value.

const shapeItems = (work: Work): Item[] => [
  {
    label: 'Size',
    icon: EDITOR_ICONS.size,
    value: 'S',
    act: all(changeSession({ mode: 'size' }), back),
  },
  { label: 'Turn', icon: EDITOR_ICONS.turn, value: 'R', act: edit(turn(work)) },
];

const dialItems = (work: Work): Item[] =>
  dialsOf(work).map(({ id, label, word, turned }) => ({
    label,
    icon: ICONS.gear,
    value: word,
    adjust: (step) => edit(turned(step), id),
  }));

/** All that can be done to the chosen part. */
export const partPanel = panelScreen<'partPanel'>((state) => {
  const work = workOf(state);
  return {
    title: nameOf(work),
    canvas: work,
    items: [
      ...(hasSize(work) ? shapeItems(work) : []),
      colourItem(state, work),
      ...dialItems(work),
      { label: 'Duplicate', icon: EDITOR_ICONS.copy, value: 'D', act: all(attempt(copy), back) },
      { label: 'Remove', icon: ICONS.cross, value: 'X', act: all(attempt(remove), back) },
    ],
  };
});
