import { cupsOf } from '../../holes/hole.ts';
import { covers, distanceBetween, PLAYGROUND, type Point, padded } from '../../holes/shape.ts';
import { between, createRandom } from '../../renderer/core/random.ts';
import { along } from '../../renderer/minigolf/angles.ts';
import { lookUp } from '../../renderer/minigolf/catalogue.ts';
import { canRestOn, placeOf, pointOf, SOLID } from '../../renderer/minigolf/cells.ts';
import type { Feats } from '../../renderer/minigolf/feats.ts';
import { ticksToTry } from '../../renderer/minigolf/machinery.ts';
import { restingPlaces } from '../../renderer/minigolf/solver/reach.ts';
import { type Terrain, terrainOn } from '../../renderer/minigolf/terrain.ts';
import { gradeOf, type TrickShot } from '../../renderer/minigolf/trick-shots/trick-shot.ts';
import { type Finding, judgePlace, tricksIn } from './judge.ts';

const SEED = 1000;
/** How many places are tried anywhere, and then within each of these distances of the best so far. */
const [SCATTERED, NEARBY] = [160, 40];
const CLOSING_IN = [20, 10, 5];
const MOST_PROOFS = 24;
const LEAST_FROM_CUP = 40;
/** A ball any nearer to a wall or a piece is hard to aim from. */
const ELBOW_ROOM = 5;

export function terrainAt(course: string, hole: number): Terrain {
  const listing = lookUp(course);
  return terrainOn(listing, listing.holeAt(hole - 1));
}

function roomyPlaces(terrain: Terrain, within = Number.POSITIVE_INFINITY): Point[] {
  const { cells, hole } = terrain;
  const isRoomy = (at: Point): boolean =>
    covers(padded(PLAYGROUND, -ELBOW_ROOM), ...at) &&
    cupsOf(hole).every((cup) => distanceBetween(at, cup) >= LEAST_FROM_CUP) &&
    cupsOf(hole).some((cup) => distanceBetween(at, cup) <= within) &&
    [0, 45, 90, 135, 180, 225, 270, 315].every((angle) =>
      canRestOn(cells[placeOf(along(at, angle, ELBOW_ROOM))] ?? SOLID),
    );
  return restingPlaces(terrain).map(pointOf).filter(isRoomy);
}

/** What is asked of one hole. The search finds the place and the stroke. */
export type Wish = Pick<TrickShot, 'id' | 'name' | 'course' | 'hole' | 'trick'> & {
  readonly grade: number;
  /** Just so many where they are the trick, and elsewhere at most. */
  readonly banks: number;
  /** Looks no farther from a cup than so many pixels, where the good places are few. */
  readonly within?: number;
};

const grants =
  ({ trick, banks }: Wish) =>
  (feats: Feats): boolean =>
    tricksIn(feats).includes(trick) &&
    (trick === 'banks' ? feats.wallBanks === banks : feats.wallBanks <= banks);

/** The right grade comes first. Then a wide window, a simple line and a run worth watching. */
function meritOf({ grade }: Wish, { window, feats }: Finding): number {
  const gradesOff = Math.abs(gradeOf({ window }) - grade);
  const width = gradeOf({ window }) < grade ? -window : Math.min(window, 11);
  return -100 * gradesOff + 2 * width - 3 * feats.wallBanks + Math.min(feats.length, 260) / 30;
}

/** Tries places all over the hole, then others near the best, and proves the best at every tick. */
export function search(wish: Wish): Finding | undefined {
  const terrain = terrainAt(wish.course, wish.hole);
  const [places, random] = [roomyPlaces(terrain, wish.within), createRandom(SEED, wish.hole)];
  const tried = new Set<Point>();
  const likely: Finding[] = [];

  function tryAmong(choices: readonly Point[], count: number): void {
    const untried = choices.filter((place) => !tried.has(place));
    for (let left = Math.min(count, untried.length); left > 0; left--) {
      const [place] = untried.splice(between(random, 0, untried.length - 1), 1) as [Point];
      tried.add(place);
      const found = judgePlace(terrain, place, grants(wish), ticksToTry(terrain.hole));
      if (found) likely.push(found);
    }
    likely.sort((a, b) => meritOf(wish, b) - meritOf(wish, a));
  }

  tryAmong(places, SCATTERED);
  for (const reach of CLOSING_IN) {
    const best = likely.slice(0, 4);
    const isNear = (place: Point): boolean =>
      best.some(({ from }) => distanceBetween(from, place) <= reach);
    tryAmong(best.length > 0 ? places.filter(isNear) : places, NEARBY);
  }
  for (const { from, window } of likely.slice(0, MOST_PROOFS)) {
    const proven = judgePlace(terrain, from, grants(wish));
    if (proven && gradeOf(proven) === gradeOf({ window })) return proven;
  }
  return undefined;
}
