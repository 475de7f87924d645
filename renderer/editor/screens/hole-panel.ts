import { type Hole, MAX_PAR, SCENERIES } from '../../../holes/hole.ts';
import { capitalised } from '../../core/wording.ts';
import { LIGHT_GREEN } from '../../tandy/palette.ts';
import { all, type Change, given, set, toastOnceSaved } from '../../ui/change.ts';
import { questionScreen } from '../../ui/menus/dialog.ts';
import { cycle, type Item } from '../../ui/menus/item.ts';
import { popUpScreen } from '../../ui/menus/menu-screen.ts';
import { textScreen } from '../../ui/menus/text-screen.ts';
import { back, open } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { State } from '../../ui/state.ts';
import { boardsOf } from '../edits/colours.ts';
import { withPar } from '../edits/course-edits.ts';
import { keepHole, showCourse } from '../own-courses.ts';
import { flawWords } from '../pictures/findings.ts';
import { EDITOR_ICONS } from '../pictures/icons.ts';
import {
  edit,
  isUnsaved,
  newParFor,
  ratedWork,
  sessionOf,
  toggleBestLine,
  workOf,
} from '../session.ts';
import { renamePage } from './pages.ts';
import { colourItem, panelScreen } from './panel.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    renameEdited: object;
    saveFlawed: { flaw: string };
    newPar: { par: number };
    discardEdits: object;
  }
}

const leave: Change = given(({ state }) => {
  const { courseId, index } = sessionOf(state).slot;
  return all(set({ draft: null }), showCourse(courseId, index));
});

const saveAs = (state: State, hole: Hole): Change =>
  keepHole(sessionOf(state).slot, hole, all(leave, toastOnceSaved('The hole is saved.')));

/** A file does not say whether a person set its par, so no par is replaced without asking. */
const saveAndLeave: Change = given(({ state }) => {
  const par = newParFor(state);
  return par === undefined ? saveAs(state, ratedWork(state)) : open({ name: 'newPar', par });
});

function editHole(state: State, fields: Partial<Hole>): Change {
  const { hole, part } = workOf(state);
  return edit({ hole: { ...hole, ...fields }, part });
}

/** Below 1 comes Auto, which leaves the par to the model. */
function parItem(state: State): Item {
  const { hole, part } = workOf(state);
  const { par: model } = sessionOf(state).findings;
  const stepped = (step: number): number | undefined => {
    const par = Math.min((hole.par ?? 0) + step, MAX_PAR);
    return par < 1 ? undefined : par;
  };
  return {
    label: 'Par',
    icon: ICONS.flag,
    value: `${hole.par ?? (model === undefined ? 'Auto' : `Auto, ${model}`)}`,
    adjust: (step) => edit({ hole: withPar(hole, stepped(step)), part }, 'par'),
  };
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
      parItem(state),
      colourItem(state, canvas),
      {
        label: 'Place',
        icon: ICONS.tree,
        value: capitalised(scenery),
        adjust: (step) => editHole(state, { scenery: cycle(SCENERIES, scenery, step) }),
      },
      {
        label: 'Best line',
        icon: EDITOR_ICONS.bulb,
        isTicked: sessionOf(state).bestLine !== undefined,
        act: all(back, toggleBestLine),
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

export const newParScreen = popUpScreen<'newPar'>(({ state, route: { par } }) => {
  const { hole } = workOf(state);
  return {
    title: `It now plays as par ${par}`,
    items: [
      { label: `Keep par ${hole.par}`, icon: ICONS.flag, act: saveAs(state, hole) },
      { label: `Make it par ${par}`, icon: ICONS.tick, act: saveAs(state, withPar(hole, par)) },
    ],
  };
});

export const discardEditsScreen = questionScreen<'discardEdits'>(() => ({
  text: 'Throw away your changes to this hole?',
  yes: 'Throw away',
  act: leave,
}));
