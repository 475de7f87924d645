import { type Hole, SCENERIES } from '../../../holes/hole.ts';
import { LIGHT_GREEN } from '../../tandy/palette.ts';
import { all, type Change, given, set, toast } from '../../ui/change.ts';
import { questionScreen } from '../../ui/menus/dialog.ts';
import { cycle } from '../../ui/menus/item.ts';
import { textScreen } from '../../ui/menus/text-screen.ts';
import { back, open } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { State } from '../../ui/state.ts';
import { boardsOf } from '../edits/colours.ts';
import { withPar } from '../edits/course-edits.ts';
import { keepHole, showCourse } from '../own-courses.ts';
import { flawWords } from '../pictures/findings.ts';
import { edit, isUnsaved, sessionOf, workOf } from '../session.ts';
import { renamePage } from './pages.ts';
import { colourItem, panelScreen } from './panel.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    renameEdited: object;
    saveFlawed: { flaw: string };
    discardEdits: object;
  }
}

const SCENERY_NAMES: Readonly<Record<(typeof SCENERIES)[number], string>> = {
  park: 'Park',
  fair: 'Fair',
};

const leave: Change = given(({ state }) => {
  const { courseId, index } = sessionOf(state).slot;
  return all(set({ draft: null }), showCourse(courseId, index));
});

const saveAndLeave: Change = given(({ state }) => {
  const { slot, findings } = sessionOf(state);
  const hole = withPar(workOf(state).hole, findings.par);
  return keepHole(slot, hole, all(leave, toast('The hole is saved.')));
});

function editHole(state: State, fields: Partial<Hole>): Change {
  const { hole, part } = workOf(state);
  return edit({ hole: { ...hole, ...fields }, part });
}

/** What belongs to the hole as a whole, and the ways out of the editor. */
export const holePanel = panelScreen<'holePanel'>((state) => {
  const canvas = boardsOf(workOf(state));
  const { scenery = SCENERIES[0] } = canvas.hole;
  const flaw = flawWords(sessionOf(state).findings);
  return {
    title: 'This hole',
    canvas,
    items: [
      {
        label: 'Save and leave',
        icon: ICONS.disk,
        ink: LIGHT_GREEN,
        act: flaw ? open({ name: 'saveFlawed', flaw }) : saveAndLeave,
      },
      { label: 'Keep building', icon: ICONS.play, act: back },
      { label: 'Rename', icon: ICONS.pencil, act: open({ name: 'renameEdited' }) },
      colourItem(state, canvas),
      {
        label: 'Scenery',
        icon: ICONS.tree,
        value: SCENERY_NAMES[scenery],
        adjust: (step) => editHole(state, { scenery: cycle(SCENERIES, scenery, step) }),
      },
      {
        label: 'Leave, don’t save',
        icon: ICONS.cross,
        act: given(() => (isUnsaved(state) ? open({ name: 'discardEdits' }) : leave)),
      },
    ],
  };
});

export const renameEditedScreen = textScreen<'renameEdited'>(({ state }) =>
  renamePage('hole', workOf(state).hole.name, (name) => editHole(state, { name })),
);

export const saveFlawedScreen = questionScreen<'saveFlawed'>(({ route }) => ({
  text: `${route.flaw}\nSave it anyway?`,
  yes: 'Save it',
  act: saveAndLeave,
}));

export const discardEditsScreen = questionScreen<'discardEdits'>(() => ({
  text: 'Throw away your changes to this hole?',
  yes: 'Throw away',
  act: leave,
}));
