import type { Course } from '../../../holes/course.ts';
import type { Game } from '../shell/game.ts';
import { coursesScreen } from './courses-screen.ts';
import { keepCourse } from './own-courses.ts';

/** Adds a course to the family's, unless it is there already, and opens it. */
export function importCourse(game: Game, course: Course): void {
  keepCourse(game, game.newId(), course);
  game.home(coursesScreen(game));
}
