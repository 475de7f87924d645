import type { Hole } from '../../../holes/hole.ts';
import type { Box } from '../../../holes/shape.ts';
import { coverHoles } from '../../core/hole-choice.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { all, type Change, given, set, startJob, stopWorker } from '../../ui/change.ts';
import { HOLE_GRID } from '../../ui/menus/hole-tiles.ts';
import { drawOnLawn, inSight } from '../../ui/menus/tiles.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Feature } from '../../ui/screen.ts';
import { type State, topRoute } from '../../ui/state.ts';
import { type CourseOrName, lookUp } from '../catalogue.ts';
import { type HoleOrder, isSameOrder } from '../jobs.ts';
import { drawThumbnail } from '../pictures/thumbnail.ts';
import { chosenCourse, courseOfTheDay, holeOffer, numberedCourse } from './chosen-course.ts';

// A hole of a numbered course can take seconds to build, so its picture comes from a worker.

declare module '../../ui/state.ts' {
  interface State {
    /** The holes that have been built to be looked at, of the numbered courses on offer. */
    readonly previews?: readonly (HoleOrder & { readonly hole: Hole })[];
  }
}

const previewOf = ({ previews }: State, order: HoleOrder): Hole | undefined =>
  previews?.find((preview) => isSameOrder(preview, order))?.hole;

/** A hole that is not built yet is a lawn with a flag. */
export function drawPreview(
  screen: Framebuffer,
  state: State,
  course: CourseOrName,
  index: number,
  box: Box,
): void {
  const { isSeeded, holeAt } = lookUp(course);
  const hole = isSeeded ? previewOf(state, { course: course as string, index }) : holeAt(index);
  if (hole) drawThumbnail(screen, hole, box);
  else drawOnLawn(screen, ICONS.flag, box);
}

const coursesOnOffer = (state: State): string[] =>
  [courseOfTheDay(state), numberedCourse(state.settings) ?? []].flat();

/** Only the pages of pictures ask for any. Set-up itself leaves the machine free for Start. */
function wanted(state: State): HoleOrder[] {
  const route = topRoute(state);
  const onCourse = (numbers: (holeCount: number) => number[]): HoleOrder[] => {
    const { source, listing } = chosenCourse(state);
    if (!listing.isSeeded) return [];
    return numbers(listing.holeCount).map((number) => ({ course: source, index: number - 1 }));
  };
  const page = (length: number): number[] =>
    inSight(
      HOLE_GRID,
      Array.from({ length }, (_, index) => index + 1),
      route,
    );
  switch (route.name) {
    case 'pickCourse':
      return coursesOnOffer(state).map((course) => ({ course, index: 0 }));
    case 'pickHoles':
      if (route.game !== 'minigolf') return [];
      return onCourse(() => Object.values(coverHoles(state.settings, holeOffer(state))));
    case 'tickHoles':
    case 'practice':
      return onCourse(page);
    default:
      return [];
  }
}

const nextOrder = (state: State): HoleOrder | undefined =>
  wanted(state).find((order) => !previewOf(state, order));

const orderNext: Change = given(({ state }) => {
  const order = nextOrder(state);
  return order && startJob('previews', { type: 'previewHole', ...order });
});

export const PREVIEWS: Omit<Feature, 'screens'> = {
  resume: orderNext,
  react(state, before) {
    const [order, earlier] = [nextOrder(state), nextOrder(before)];
    if (isSameOrder(order, earlier)) return undefined;
    // The thread is kept only to go straight on from one hole to the next.
    const goesOn = order && earlier && previewOf(state, earlier);
    return all(earlier && !goesOn && stopWorker('previews'), orderNext);
  },
  answers: {
    previewHole({ state }, { order, hole }) {
      const offered = coursesOnOffer(state);
      const kept = state.previews?.filter(({ course }) => offered.includes(course)) ?? [];
      return set({ previews: [...kept, { ...order, hole }] });
    },
  },
};
