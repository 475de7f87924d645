import { counted } from '../../core/wording.ts';
import { drawArt } from '../../tandy/art.ts';
import { shorten } from '../../tandy/print.ts';
import { all, type Change, changeSettings, given } from '../../ui/change.ts';
import { cycle, type Item } from '../../ui/menus/item.ts';
import { numberIn, textScreen } from '../../ui/menus/text-screen.ts';
import { drawOnLawn, type Grid, inSight, type Tile, tileScreen } from '../../ui/menus/tiles.ts';
import { back, open } from '../../ui/navigation.ts';
import { shownCourses } from '../../ui/own-courses.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { VALUE_COLUMNS } from '../../ui/set-up.ts';
import type { State } from '../../ui/state.ts';
import { type CourseOrName, isNumberedName, lookUp, type Series, SHIPPED } from '../catalogue.ts';
import { chosenCourse, courseOfTheDay, numberedCourse } from './chosen-course.ts';
import { drawPreview } from './previews.ts';
import { hintAtTune } from './tunes.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    pickCourse: object;
    courseNumber: { series: Series };
  }
}

type Choice = Tile & {
  /** As the settings name it. */
  readonly setting: string;
  readonly course: CourseOrName;
  /** The number of the hole that stands for it, if not its first. */
  readonly cover?: number;
};

const SHIPPED_CHOICES = SHIPPED.map(
  ({ name, course, cover, note }): Choice => ({
    setting: name,
    course: name,
    cover,
    label: course.name,
    note,
  }),
);

/** These holes have a row on the title screen, so they give way to the course of the day. */
const isOnTitle = ({ setting }: Choice): boolean => setting === '1989';

function choicesOf(state: State): Choice[] {
  const [today, numbered] = [courseOfTheDay(state), numberedCourse(state.settings)];
  const byNumber = (course: string): Choice => ({
    setting: course,
    course,
    label: lookUp(course).name,
    caption: course.replace('seed:', 'No. ').replace('tour:', 'Tour '),
    note: 'The last number that you asked for.',
  });
  return [
    ...SHIPPED_CHOICES.filter((choice) => !isOnTitle(choice)),
    {
      setting: 'today',
      course: today,
      label: 'Course of the day',
      caption: "Today's",
      icon: ICONS.sun,
      note: `Today it is ${lookUp(today).name}.`,
    },
    ...SHIPPED_CHOICES.filter(isOnTitle),
    ...(numbered ? [byNumber(numbered)] : []),
    ...shownCourses(state).map(({ id, course }) => ({
      setting: `own:${id}`,
      course,
      label: course.name,
      icon: ICONS.pencil,
      value: counted(course.holes.length, 'hole'),
    })),
  ];
}

const choose = (course: string): Change =>
  given(({ state: { settings } }) => {
    const kept = isNumberedName(course) ? course : numberedCourse(settings);
    return all(changeSettings({ course, ...(kept && { numberedCourse: kept }) }), hintAtTune);
  });

export function courseRow(state: State): Item {
  const { setting, listing } = chosenCourse(state);
  const choices = choicesOf(state);
  const settings = choices.map((choice) => choice.setting);
  return {
    label: 'Course',
    icon: ICONS.windmill,
    value: setting === 'today' ? 'Course of the day' : shorten(listing.name, VALUE_COLUMNS),
    note: choices[settings.indexOf(setting)]?.note ?? 'One of your own.',
    act: open({ name: 'pickCourse' }),
    adjust: (step) => choose(cycle(settings, setting, step)),
  };
}

/** Five shipped courses and the day's fill the first page. */
const GRID: Grid = { columns: 3, rows: 2, width: 84, height: 44 };

const BY_NUMBER: Readonly<Record<Series, Pick<Tile, 'label' | 'caption' | 'note'>>> = {
  tour: {
    label: 'Tour by number',
    caption: 'Any tour',
    note: 'Five places in one round. A number is the same tour on every computer.',
  },
  seed: {
    label: 'Course by number',
    caption: 'By number',
    note: 'Plainer holes. A number is the same course on every computer.',
  },
};

const ANY_NUMBER = (['tour', 'seed'] as const).map(
  (series): Tile => ({
    ...BY_NUMBER[series],
    act: open({ name: 'courseNumber', series }),
    draw: (screen, box) => drawOnLawn(screen, ICONS.dice, box),
  }),
);

export const pickCourseScreen = tileScreen<'pickCourse'>(({ state, route }) => {
  const present = chosenCourse(state).setting;
  const tiles: Tile[] = choicesOf(state).map(({ setting, course, cover = 1, ...tile }) => ({
    ...tile,
    isTicked: setting === present || undefined,
    act: all(choose(setting), back),
    draw: (screen, box) => drawPreview(screen, state, course, cover - 1, box),
  }));
  const own = tiles.splice(tiles.length - state.courses.length);
  const items = [...tiles, ...ANY_NUMBER, ...own];
  const isOwnAhead =
    own.length > 0 && !inSight(GRID, items, route).some((tile) => own.includes(tile));
  const aside = isOwnAhead ? 'Your own ▶' : '';
  return { title: 'Pick a course', aside, grid: GRID, items, startsOnTick: true };
});

const HIGHEST_NUMBER = 999_999;

export const courseNumberScreen = textScreen<'courseNumber'>(({ route: { series } }) => ({
  title: BY_NUMBER[series].label,
  prompt: 'Every number is its own 18 holes',
  isNumber: true,
  problemWith: (text) =>
    numberIn(text) <= HIGHEST_NUMBER ? undefined : `Type a number up to ${HIGHEST_NUMBER}.`,
  accept: (text) => all(choose(`${series}:${numberIn(text)}`), back),
  decorate: (screen) => drawArt(screen, ICONS.dice, 144, 30, { scale: 4 }),
}));
