import { cupsOf } from '../../holes/hole.ts';
import { distanceBetween, type Point } from '../../holes/shape.ts';
import { bearing, turnBetween, wrapAngle } from '../../renderer/minigolf/angles.ts';
import { type Feats, featsOf } from '../../renderer/minigolf/feats.ts';
import { cycleOf, everyTick } from '../../renderer/minigolf/machinery.ts';
import { CUP_RADIUS } from '../../renderer/minigolf/map-cells.ts';
import { Fan } from '../../renderer/minigolf/solver/fan.ts';
import { POWERS, type Stroke } from '../../renderer/minigolf/stroke.ts';
import type { Terrain } from '../../renderer/minigolf/terrain.ts';
import { land, trace } from '../../renderer/minigolf/trace.ts';
import {
  gradeOf,
  type Trick,
  type TrickShot,
} from '../../renderer/minigolf/trick-shots/trick-shot.ts';

// Whether one place makes a trick shot, and how hard a one.

const LEAST_BANKS = 2;
const TURNING = ['bumper', 'slope', 'bowl', 'mound'] as const;
/** An aim that misses the cup's rim by no more degrees than this is still straight at it. */
const NEARLY_STRAIGHT = 3;
/** The solution sets off at least so many degrees away from the cup, so that it looks like a trick. */
const LEAST_ASIDE = 15;
/** A stroke has to drop when it is struck this many ticks early or late: a fifth of a second. */
export const LEEWAY = 12;

export const tricksIn = ({ wallBanks, passed, touched }: Feats): Trick[] => [
  ...passed,
  ...TURNING.filter((kind) => touched.includes(kind)),
  ...(wallBanks >= LEAST_BANKS ? (['banks'] as const) : []),
];

export const featsFrom = (terrain: Terrain, from: Point, stroke: Stroke): Feats =>
  featsOf(terrain.hole, trace(terrain, from, stroke));

const around = (middle: number, reach: number): number[] =>
  Array.from({ length: 2 * reach + 1 }, (_, index) => middle - reach + index);

export const straightAngles = ({ hole }: Terrain, from: Point): number[] =>
  cupsOf(hole).flatMap((cup) => {
    const rim = Math.ceil((Math.atan2(CUP_RADIUS, distanceBetween(from, cup)) * 180) / Math.PI);
    return around(bearing(from, cup), rim + NEARLY_STRAIGHT).map(wrapAngle);
  });

/** An angle and a digit that drop by one path, and all the ticks at which they do. */
type Drop = Stroke & { readonly ticks: readonly number[]; readonly feats: Feats };

function* dropsAlong(fan: Fan, angle: number): Generator<Omit<Drop, 'feats'>> {
  for (const power of POWERS) {
    const tried = new Set<number>();
    for (const [moment, tick] of fan.ticks.entries()) {
      if (tried.has(tick)) continue;
      const { outcome, ticksAlike } = fan.at(angle, power, moment);
      if (outcome === 'holed') yield { angle, power, tick, ticks: ticksAlike };
      if (ticksAlike.length === fan.ticks.length) break;
      for (const alike of ticksAlike) tried.add(alike);
    }
  }
}

/** Every stroke that drops from here at these ticks. None, if even one is straight or plain. */
function cleverDrops(terrain: Terrain, from: Point, ticks: readonly number[]): Drop[] {
  const fan = new Fan(terrain, from, { ticks });
  if (straightAngles(terrain, from).some((angle) => !dropsAlong(fan, angle).next().done)) return [];
  const drops: Drop[] = [];
  for (let angle = 0; angle < 360; angle++) {
    for (const drop of dropsAlong(fan, angle)) {
      const feats = featsFrom(terrain, from, drop);
      if (tricksIn(feats).length === 0) return [];
      drops.push({ ...drop, feats });
    }
  }
  return drops;
}

type Run = { readonly middle: number; readonly length: number };

/** The runs of places that pass the test, on a ring of so many. */
function runsOn(size: number, passes: (place: number) => boolean): Run[] {
  const passing = Array.from({ length: size }, (_, place) => passes(place));
  if (!passing.includes(false)) return [{ middle: 0, length: size }];
  return passing.flatMap((isIn, first) => {
    if (!isIn || passing.at(first - 1)) return [];
    let length = 1;
    while (passing[(first + length) % size]) length++;
    return { middle: (first + ((length - 1) >> 1)) % size, length };
  });
}

/** Angles in a row that drop with one digit, however early or late within the leeway. */
type Window = { readonly width: number; readonly middle: Stroke; readonly feats: Feats };

function windowsOf(drops: readonly Drop[], ticks: readonly number[], cycle: number): Window[] {
  return POWERS.flatMap((power) => {
    const byAngle: Map<number, Feats>[] = [];
    for (const { angle, feats, ...drop } of drops.filter((each) => each.power === power)) {
      byAngle[angle] ??= new Map();
      for (const tick of drop.ticks) byAngle[angle].set(tick, feats);
    }
    if (byAngle.length === 0) return [];
    return ticks.flatMap((tick) => {
      const near = ticks.filter((other) => (other - tick + LEEWAY + cycle) % cycle <= 2 * LEEWAY);
      const runs = runsOn(360, (angle) => near.every((other) => byAngle[angle]?.has(other)));
      return runs.map(({ middle: angle, length }) => ({
        width: length,
        middle: { angle, power, tick },
        feats: byAngle[angle]?.get(tick) as Feats,
      }));
    });
  });
}

/** The softest where they tie, and at the middle one of its ticks. */
function widestOf(windows: readonly Window[]): Window | undefined {
  const [best, ...others] = windows.toSorted((a, b) => b.width - a.width);
  const alike = others.filter(
    ({ width, middle }) =>
      width === best?.width &&
      middle.angle === best.middle.angle &&
      middle.power === best.middle.power,
  );
  return [best, ...alike][alike.length >> 1];
}

/** How many degrees the aim may stray each way, and the stroke still drop. */
function marginsOf(terrain: Terrain, from: Point, stroke: Stroke): number[] {
  const drops = (turn: number): boolean =>
    land(terrain, from, { ...stroke, angle: wrapAngle(stroke.angle + turn) }).outcome === 'holed';
  return [-1, 1].map((way) => {
    let margin = 0;
    while (margin < 180 && drops(way * (margin + 1))) margin++;
    return margin;
  });
}

export type Finding = Pick<TrickShot, 'from' | 'solution' | 'window'> & { readonly feats: Feats };

/**
 * The most forgiving of the wanted strokes from a place, if it makes a trick shot. With fewer ticks
 * than all it is quicker, and may pass a place that it should not.
 */
export function judgePlace(
  terrain: Terrain,
  from: Point,
  isWanted: (feats: Feats) => boolean,
  ticks = everyTick(terrain.hole),
): Finding | undefined {
  const windows = windowsOf(cleverDrops(terrain, from, ticks), ticks, cycleOf(terrain.hole));
  const straight = cupsOf(terrain.hole).map((cup) => bearing(from, cup));
  const isAside = ({ angle }: Stroke): boolean =>
    straight.every((other) => Math.abs(turnBetween(angle, other)) >= LEAST_ASIDE);
  const best = widestOf(windows.filter(({ middle, feats }) => isAside(middle) && isWanted(feats)));
  if (!best) return undefined;
  const { width, middle: solution, feats } = best;
  const window = marginsOf(terrain, from, solution).reduce((sum, margin) => sum + margin, 1);
  // The grade would be untrue if the window were wider for an instant, or another line easier.
  const hasEasier = windows.some((other) => gradeOf({ window: other.width }) < gradeOf({ window }));
  return window === width && !hasEasier ? { from, solution, window, feats } : undefined;
}
