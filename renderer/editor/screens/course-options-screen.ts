import type { Course } from '../../../holes/course.ts';
import { reportDelivery } from '../../clubhouse/cards/export-menu.ts';
import { shorten } from '../../tandy/print.ts';
import type { Game } from '../../ui/game.ts';
import { ask } from '../../ui/menus/dialog.ts';
import { type Item, onOff } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Screen } from '../../ui/screen.ts';
import { courseBytes, withLipOut } from '../edits/course-edits.ts';
import { showCourse } from './navigation.ts';
import { courseById, keepCourse, removeCourse } from './own-courses.ts';
import { countOf } from './pictured-list.ts';
import { renameScreen } from './rename-screen.ts';

export function exportCourse(game: Game, course: Course): void {
  const file = { title: course.name, extension: 'json', bytes: courseBytes(course) } as const;
  reportDelivery(game, game.ports.bridge.saveFile(file));
}

function offerToRemove(game: Game, id: string, { name, holes }: Course): void {
  const question = `Remove ${name} and its ${countOf(holes.length, 'hole')} for good?`;
  ask(game, question, 'Remove', () => {
    removeCourse(game, id);
    showCourse(game, id);
  });
}

function itemsOf(game: Game, id: string): Item[] {
  const course = courseById(game, id) as Course;
  const keep = (changed: Course): boolean => keepCourse(game, id, changed);
  return [
    {
      label: 'Name',
      icon: ICONS.pencil,
      value: shorten(course.name, 22),
      act: () =>
        game.open(renameScreen(game, 'course', course.name, (name) => keep({ ...course, name }))),
    },
    {
      label: 'Export as a file',
      icon: ICONS.disk,
      note: 'To give to a friend, who can drop it on their own game.',
      act: () => exportCourse(game, course),
    },
    {
      ...onOff('Lip-outs', course.lipOut ?? false, (isOn) => keep(withLipOut(course, isOn))),
      icon: ICONS.ball,
      note: 'A fast ball rattles over the cup. The pars are worked out again.',
    },
    { label: 'Remove the course', icon: ICONS.cross, act: () => offerToRemove(game, id, course) },
  ];
}

export const courseOptionsScreen = (game: Game, id: string): Screen =>
  menuScreen(game, { title: 'Course options', items: () => itemsOf(game, id) });
