import * as v from 'valibot';
import type { Course } from '../../../holes/course.ts';
import { HoleSchema } from '../../../holes/hole.ts';
import type { Game } from '../../ui/game.ts';
import { withoutPar } from '../edits/course-edits.ts';
import { coursesScreen } from './courses-screen.ts';
import { settleDraft, showCourse } from './navigation.ts';
import { keepCourse } from './own-courses.ts';

/** Without the pars, which the game fills in, and with the fields in one order. */
const layoutOf = ({ name, lipOut = false, holes }: Course): string =>
  JSON.stringify([name, lipOut, holes.map((hole) => v.parse(HoleSchema, withoutPar(hole)))]);

function isCopyOf(own: Course, file: Course): boolean {
  const parsAgree = file.holes.every(({ par }, index) => !par || par === own.holes[index]?.par);
  return own.name === file.name && parsAgree && layoutOf(own) === layoutOf(file);
}

/** Adds a course to the family's, unless it is there already, and opens it. */
export function importCourse(game: Game, course: Course): void {
  const known = game.state().courses.find((own) => isCopyOf(own.course, course));
  const id = known?.id ?? game.newId();
  if (!known && !keepCourse(game, id, course)) return;
  game.home(coursesScreen(game));
  game.toast(known ? 'You have this course already.' : 'The course is now one of yours.');
  settleDraft(game, () => showCourse(game, id));
}
