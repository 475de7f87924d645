import { block } from '../furniture/options.ts';
import type { Furniture } from '../generators/build-hole.ts';
import { type Area, boxIn, type Stretch, spreadOver } from '../generators/site.ts';

// What the creatures and the boats are made of.

/** Blocks of one colour. */
export const blocks =
  (colour: number, areas: readonly Area[]): Furniture =>
  (lane) =>
    areas.map((area) => block(boxIn(lane, area), { colour }));

/** An area, and its mirror image on the other side of the lane. */
export const bothSides = (area: Area & { readonly across: number }): Area[] => [
  area,
  { ...area, across: -area.across },
];

type FirstAndLast = readonly [first: number, last: number];

type TaperPlan = Stretch & {
  readonly breadth: FirstAndLast;
  readonly across?: FirstAndLast;
  readonly steps: number;
  /** Of each step, which must reach the next. */
  readonly length: number;
};

/** Rooms that widen or narrow step by step: a tail, a cone or a hull. */
export function taper(plan: TaperPlan): Area[] {
  const { breadth, across = [0, 0], steps, length } = plan;
  return spreadOver(plan, steps).map((position, step) => {
    const here = ([first, last]: FirstAndLast): number =>
      first + ((last - first) * step) / (steps - 1);
    return { ...position, across: here(across), length, breadth: Math.round(here(breadth)) };
  });
}
