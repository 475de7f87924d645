import { CLASSIC } from '../../holes/classic.ts';
import { type Course, course } from '../../holes/course.ts';
import type { Hole } from '../../holes/hole.ts';
import { modelPar } from './solver/check-hole.ts';
import { courseCupRule, terrainOf } from './terrain.ts';

export type RatedHole = Hole & { readonly par: number };

/** A course, or the name of one of ours. Either can be sent to a worker. */
export type CourseOrName = Course | string;

/** A course whose holes may have to be made, or given a par, when they are asked for. */
export type Listing = {
  readonly name: string;
  readonly lipOut: boolean;
  readonly holeCount: number;
  /** As written, with or without a par. */
  holeAt(index: number): Hole;
};

const BUILT_IN: ReadonlyMap<string, Course> = new Map([['classic', CLASSIC]]);

const listingOf = ({ name, lipOut = false, holes }: Course): Listing => ({
  name,
  lipOut,
  holeCount: holes.length,
  holeAt: (index) => holes[index] as Hole,
});

export const isCourseName = (name: string): boolean => BUILT_IN.has(name);

export function lookUp(wanted: CourseOrName): Listing {
  const found = typeof wanted === 'string' ? BUILT_IN.get(wanted) : wanted;
  if (!found) throw new Error(`There is no course called ${wanted}`);
  return listingOf(found);
}

export const hasPar = (hole: Hole): hole is RatedHole => hole.par !== undefined;

export function ratedHole(listing: Listing, index: number): RatedHole {
  const hole = listing.holeAt(index);
  if (hasPar(hole)) return hole;
  const { name, ...layout } = hole;
  return { name, par: modelPar(terrainOf(hole, courseCupRule(listing))), ...layout };
}

export const withHoles = (
  { name, lipOut }: Listing,
  holes: readonly RatedHole[],
): Course & { holes: RatedHole[] } => ({ ...course(name, holes, lipOut), holes: [...holes] });

export const wholeCourse = (listing: Listing): Course & { holes: RatedHole[] } =>
  withHoles(
    listing,
    Array.from({ length: listing.holeCount }, (_, index) => ratedHole(listing, index)),
  );
