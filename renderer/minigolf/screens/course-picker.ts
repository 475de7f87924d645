import { counted, dayOf } from '../../core/wording.ts';
import { drawArt } from '../../tandy/art.ts';
import { all, type Change, changeSettings } from '../../ui/change.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { textScreen } from '../../ui/menus/text-screen.ts';
import { back, open, show } from '../../ui/navigation.ts';
import { shownCourses } from '../../ui/own-courses.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Route, State } from '../../ui/state.ts';
import { type CourseOrName, isCourseName, type Listing, lookUp } from '../catalogue.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    /** Once a course is picked it goes on to `next`, or back if there is none. */
    pickCourse: { next?: Route };
    courseNumber: { next?: Route };
  }
}

export type ChosenCourse = {
  /** What its records are kept under. */
  readonly source: string;
  readonly course: CourseOrName;
  readonly listing: Listing;
};

/** Numbered by the date, so that families everywhere share it: 261225 on 25 December 2026. */
const courseOfTheDay = ({ now }: State): string =>
  `seed:${Number(dayOf(new Date(now)).replaceAll('-', '').slice(2))}`;

/** Last time's course, or the classic one if that is gone. */
export function chosenCourse(state: State): ChosenCourse {
  const { settings } = state;
  const wanted = settings.course === 'today' ? courseOfTheDay(state) : settings.course;
  const own = shownCourses(state).find(({ id }) => `own:${id}` === wanted)?.course;
  const source = own || isCourseName(wanted) ? wanted : 'classic';
  const course = own ?? source;
  return { source, course, listing: lookUp(course) };
}

const pick = (course: string, next: Route | undefined): Change =>
  all(changeSettings({ course }), next ? show(next) : back);

export const pickCourseScreen = menuScreen<'pickCourse'>(({ state, route: { next } }) => ({
  title: 'Pick a course',
  items: [
    {
      label: 'Classic',
      icon: ICONS.flag,
      note: 'Boards, blocks and bank shots.',
      act: pick('classic', next),
    },
    {
      label: 'Adventure',
      icon: ICONS.windmill,
      note: 'Windmills, drawbridges, a wheel and a bear who steals balls.',
      act: pick('adventure', next),
    },
    {
      label: 'Course of the day',
      icon: ICONS.sun,
      note: `Today it is ${lookUp(courseOfTheDay(state)).name}.`,
      act: pick('today', next),
    },
    {
      label: 'Course by number',
      icon: ICONS.dice,
      note: 'The same number gives the same course on every computer.',
      act: open({ name: 'courseNumber', next }),
    },
    ...shownCourses(state).map(({ id, course }) => ({
      label: course.name,
      icon: ICONS.pencil,
      value: counted(course.holes.length, 'hole'),
      act: pick(`own:${id}`, next),
    })),
  ],
}));

const HIGHEST_NUMBER = 999_999;

/** An IME may give full-width digits. */
const numberIn = (text: string): number => Number(/^\d+$/.exec(text.normalize('NFKC').trim())?.[0]);

export const courseNumberScreen = textScreen<'courseNumber'>(({ route }) => ({
  title: 'Course by number',
  prompt: 'Every number is its own 18 holes',
  isNumber: true,
  problemWith: (text) =>
    numberIn(text) <= HIGHEST_NUMBER ? undefined : `Type a number up to ${HIGHEST_NUMBER}.`,
  accept: (text) => pick(`seed:${numberIn(text)}`, route.next),
  decorate: (screen) => drawArt(screen, ICONS.dice, 144, 30, { scale: 4 }),
}));
