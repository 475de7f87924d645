import type { Seat } from '../../core/round.ts';
import { ROUND_LENGTHS } from '../../core/settings.ts';
import type { SetUp } from '../../core/start-round.ts';
import { all, type Change, given, say, startJob, startTimer, stopWorker } from '../../ui/change.ts';
import { back, open, revise } from '../../ui/navigation.ts';
import { drawWaiting } from '../../ui/pictures/notices.ts';
import { beginRound } from '../../ui/round.ts';
import type { Screen } from '../../ui/screen.ts';
import { chosenSeats } from '../../ui/set-up.ts';
import type { Route, State } from '../../ui/state.ts';
import { type CourseOrName, hasPar, lookUp, type RatedHole, withHoles } from '../catalogue.ts';
import { chosenCourse } from './course-picker.ts';

/** A round, all but its holes. */
type Terms = Omit<SetUp, 'rules' | 'game' | 'course'>;

declare module '../../ui/state.ts' {
  interface Routes {
    /** The wait while a worker makes the first holes, or gives them pars. */
    preparing: { course: CourseOrName; indexes: readonly number[]; terms: Terms; ticks?: number };
  }
}

declare module '../../ui/effect.ts' {
  interface Timers {
    longWait: null;
  }
}

const begin = (course: CourseOrName, holes: readonly RatedHole[], terms: Terms): Change =>
  beginRound({ game: 'minigolf', ...terms, course: withHoles(lookUp(course), holes) });

/** Begins at once if the holes are there and have their pars. */
function beginWhenReady(course: CourseOrName, indexes: readonly number[], terms: Terms): Change {
  const listing = lookUp(course);
  const written = listing.isSeeded ? undefined : indexes.map(listing.holeAt);
  return written?.every(hasPar)
    ? begin(course, written, terms)
    : open({ name: 'preparing', course, indexes, terms });
}

/** The longest choice means the whole course, however many holes a family gave it. */
export function holesToPlay(state: State): number {
  const { holes } = state.settings;
  const { holeCount } = chosenCourse(state).listing;
  return holes === ROUND_LENGTHS.at(-1) ? holeCount : Math.min(holes, holeCount);
}

/** A numbered course starts as soon as it has a first hole. */
export const beginMinigolf = (players: Seat[]): Change =>
  given(({ state }) => {
    const { source, course, listing } = chosenCourse(state);
    const { house } = state.settings;
    const count = holesToPlay(state);
    const ready = listing.isSeeded ? 1 : count;
    const terms = { source, house, players, holesToCome: count - ready };
    return beginWhenReady(course, [...Array(ready).keys()], terms);
  });

const GUEST: Seat = { name: 'Guest' };

/** One hole with no limit and no card, which then goes back to the screen that began it. */
const practiceTerms = (state: State, index: number): Terms => ({
  practice: true,
  firstHole: index + 1,
  house: { ...state.settings.house, limit: null, team: false },
  players: [chosenSeats(state).find(({ rival }) => !rival) ?? GUEST],
});

export const practise = (course: CourseOrName, index: number): Change =>
  given(({ state }) => beginWhenReady(course, [index], practiceTerms(state, index)));

/** The same for a hole that may not be saved in its course yet. */
export const practiseOn = (course: CourseOrName, index: number, hole: RatedHole): Change =>
  given(({ state }) => begin(course, [hole], practiceTerms(state, index)));

/** Most waits are shorter than this, and on two cores drawing frames makes them half as long again. */
const STILL_MILLISECONDS = 1000;

const reasonFor = ({ course }: Route<'preparing'>): string =>
  lookUp(course).isSeeded ? 'Building the hole' : 'Working out the pars';

export const preparingScreen: Screen<'preparing'> = {
  enter: ({ route }) =>
    all(
      say(reasonFor(route)),
      startJob('firstHoles', { type: 'firstHoles', course: route.course, indexes: route.indexes }),
      startTimer('longWait', STILL_MILLISECONDS),
    ),
  leave: stopWorker('firstHoles'),
  isMoving: ({ route }) => route.ticks !== undefined,
  on: {
    back: () => back,
    tick: ({ route: { ticks = 0 } }) => revise('preparing', { ticks: ticks + 1 }),
  },
  answers: {
    longWait: ({ route: { ticks = 0 } }) => revise('preparing', { ticks }),
    firstHoles: ({ route }, holes) => all(back, begin(route.course, holes, route.terms)),
  },
  draw: (screen, { route }) => drawWaiting(screen, reasonFor(route), route.ticks ?? 0),
};
