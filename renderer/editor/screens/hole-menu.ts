import type { Course } from '../../../holes/course.ts';
import type { Hole } from '../../../holes/hole.ts';
import { shorten } from '../../tandy/print.ts';
import type { Game } from '../../ui/game.ts';
import { ask, tell } from '../../ui/menus/dialog.ts';
import type { Item } from '../../ui/menus/item.ts';
import { popUpScreen } from '../../ui/menus/menu-screen.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Screen } from '../../ui/screen.ts';
import { withHole, withHoleMoved, withoutHole } from '../edits/course-edits.ts';
import type { Slot } from '../edits/draft.ts';
import { EDITOR_ICONS } from '../pictures/icons.ts';
import { editorScreen } from './editor-screen.ts';
import { courseById, keepCourse } from './own-courses.ts';
import { renameScreen } from './rename-screen.ts';
import { tryHole } from './try-hole.ts';

/** What can be done with one hole of a course. `onMoved` hears of its new place. */
export function holeMenu(game: Game, slot: Slot, onMoved: (index: number) => void): Screen {
  const { courseId } = slot;
  let { index } = slot;
  const course = (): Course => courseById(game, courseId) as Course;
  const hole = course().holes[index] as Hole;
  const keep = (changed: Course): boolean => keepCourse(game, courseId, changed);
  const rename = (name: string): boolean => keep(withHole(course(), index, { ...hole, name }));

  function shift(step: 1 | -1): void {
    const { length } = course().holes;
    const to = (index + step + length) % length;
    keep(withHoleMoved(course(), index, to));
    index = to;
    onMoved(to);
  }

  function offerToRemove(): void {
    if (course().holes.length === 1)
      tell(game, 'A course needs a hole. To remove the whole course, see Course options.');
    else
      ask(game, `Remove ${hole.name} for good?`, 'Remove', () =>
        keep(withoutHole(course(), index)),
      );
  }

  const closing = (label: string, icon: Item['icon'], act: () => void): Item => ({
    label,
    icon,
    act() {
      game.back();
      act();
    },
  });

  return popUpScreen(game, shorten(hole.name, 24), [
    closing('Edit', ICONS.pencil, () => game.open(editorScreen(game, { courseId, index }, hole))),
    closing('Try it', ICONS.play, () => tryHole(game, { courseId, index }, hole)),
    closing('Rename', ICONS.card, () => game.open(renameScreen(game, 'hole', hole.name, rename))),
    {
      label: 'Order',
      icon: EDITOR_ICONS.order,
      get value() {
        return `Hole ${index + 1}`;
      },
      adjust: shift,
    },
    closing('Remove', ICONS.cross, offerToRemove),
  ]);
}
