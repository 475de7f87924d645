import { type Course, course as courseOf } from '../../../holes/course.ts';
import type { Hole } from '../../../holes/hole.ts';
import { explain } from '../../core/explain.ts';
import type { Game } from '../../ui/game.ts';
import { tell } from '../../ui/menus/dialog.ts';
import { changeSettings } from '../../ui/state.ts';
import { freshName, withHole, withinLimits } from '../edits/course-edits.ts';
import type { Slot } from '../edits/draft.ts';

export const courseById = (game: Game, wanted: string): Course | undefined =>
  game.state().courses.find(({ id }) => id === wanted)?.course;

export const freshCourseName = (game: Game, name: string): string =>
  freshName(
    name,
    game.state().courses.map(({ course }) => course.name),
  );

/** Adds the course or replaces it. False, with a word to the player, if it is past the limits. */
export function keepCourse(game: Game, id: string, course: Course): boolean {
  const checked = withinLimits(course);
  if (!checked.ok) {
    tell(game, explain(checked.problem));
    return false;
  }
  game.store.setState(({ courses }) => ({
    courses: courses.some((own) => own.id === id)
      ? courses.map((own) => (own.id === id ? { id, course } : own))
      : [...courses, { id, course }],
  }));
  return true;
}

/** The first hole to be kept brings its course into being. */
export function keepHole(game: Game, { courseId, index }: Slot, hole: Hole): boolean {
  const course = courseById(game, courseId) ?? courseOf(freshCourseName(game, 'Our Course'), []);
  return keepCourse(game, courseId, withHole(course, index, hole));
}

export function removeCourse(game: Game, gone: string): void {
  game.store.setState(({ courses }) => ({ courses: courses.filter(({ id }) => id !== gone) }));
  if (game.state().settings.course === `own:${gone}`)
    changeSettings(game.store, { course: 'classic' });
}
