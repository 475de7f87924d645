import { dayOf } from '../../core/wording.ts';
import type { Game } from '../../ui/game.ts';
import { type CourseOrName, isCourseName, type Listing, lookUp } from '../catalogue.ts';

export type ChosenCourse = {
  /** What its records are kept under. */
  readonly source: string;
  readonly course: CourseOrName;
  readonly listing: Listing;
};

/** Numbered by the date, so that families everywhere share it: 261225 on 25 December 2026. */
export const courseOfTheDay = (now: Date): string =>
  `seed:${Number(dayOf(now).replaceAll('-', '').slice(2))}`;

/** Last time's course, or the classic one if that is gone. */
export function chosenCourse(game: Game): ChosenCourse {
  const { settings, courses } = game.state();
  const wanted = settings.course === 'today' ? courseOfTheDay(game.ports.now()) : settings.course;
  const own = courses.find(({ id }) => `own:${id}` === wanted)?.course;
  const source = own || isCourseName(wanted) ? wanted : 'classic';
  const course = own ?? source;
  return { source, course, listing: lookUp(course) };
}
