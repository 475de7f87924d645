import type { Game } from '../../ui/game.ts';
import { ask } from '../../ui/menus/dialog.ts';
import { popUpScreen } from '../../ui/menus/menu-screen.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { courseScreen } from './course-screen.ts';
import { coursesScreen } from './courses-screen.ts';
import { editorScreen } from './editor-screen.ts';
import { courseById, keepHole } from './own-courses.ts';

// The order of the editor's screens:
// title → courses → course → (how to start →) editor → course

/** Goes to a course's page from anywhere, or to the list if there is no such course. */
export function showCourse(game: Game, id: string, holeIndex?: number): void {
  game.home(coursesScreen(game));
  if (courseById(game, id)) game.open(courseScreen(game, id, holeIndex));
}

/** There is room for one unsaved hole, so the player decides about it before other work begins. */
export function settleDraft(game: Game, then: () => void): void {
  const { draft } = game.state();
  if (!draft) {
    then();
    return;
  }
  const goOn = (): void => {
    game.store.setState({ draft: null });
    game.back();
    then();
  };
  const throwAway = (): void =>
    ask(game, `Throw away your changes to ${draft.hole.name}?`, 'Throw away', goOn);
  game.open(
    popUpScreen(game, 'A hole is not saved', [
      {
        label: 'Carry on with it',
        icon: ICONS.pencil,
        act: () => game.show(editorScreen(game, draft, draft.hole)),
      },
      {
        label: 'Save it',
        icon: ICONS.disk,
        act: () => keepHole(game, draft, draft.hole) && goOn(),
      },
      { label: 'Throw it away', icon: ICONS.cross, act: throwAway },
    ]),
  );
}
