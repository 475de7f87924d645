import { onceFor } from '../../core/remember.ts';
import { disc } from '../../tandy/circle.ts';
import { cls, createFramebuffer, type Framebuffer, point, pset } from '../../tandy/framebuffer.ts';
import { metresBetween, partWay, type Spot } from './geometry.ts';
import { type BigGolfHole, lengthOf, type Patch, pinOf, spotOn } from './layout.ts';

export const METRES_A_PIXEL = 3;
export const PLAN_WIDTH = 72;
export const PLAN_HEIGHT = 168;

// As in 1983, a hole is drawn on an unseen screen, its plan, and the rules ask that for the colour
// under the ball. So these colours say what the ground is, not how it is shown.
export const ROUGH = 0;
export const CUP = 1;
export const FAIRWAY = 2;
export const GREEN = 3;
export const WATER = 4;
export const OUT_OF_BOUNDS = 6;
export const TREE = 13;
export const BUNKER = 14;

/** How many metres the rough reaches from the hole's line. */
const BOUNDS = 54;

export const pixelOf = ([east, north]: Spot): readonly [x: number, y: number] => [
  Math.floor(east / METRES_A_PIXEL),
  PLAN_HEIGHT - 1 - Math.floor(north / METRES_A_PIXEL),
];

function drawRibbon(
  plan: Framebuffer,
  hole: BigGolfHole,
  patches: readonly Patch[],
  colour: number,
): void {
  patches.forEach(([along, across, radius], index) => {
    const [nextAlong, nextAcross, nextRadius] = patches[index + 1] ?? [along, across, radius];
    const [from, to] = [spotOn(hole, along, across), spotOn(hole, nextAlong, nextAcross)];
    const steps = Math.ceil(metresBetween(from, to) / METRES_A_PIXEL) || 1;
    for (let step = 0; step <= steps; step++) {
      const pixels = Math.round(
        (radius + ((nextRadius - radius) * step) / steps) / METRES_A_PIXEL - 0.25,
      );
      disc(plan, ...pixelOf(partWay(from, to, step / steps)), pixels, colour, 1);
    }
  });
}

/** The rules read this, so nothing else may draw on it. */
export const planOf = onceFor((hole: BigGolfHole): Framebuffer => {
  const plan = createFramebuffer();
  const bends = hole.legs.map((_, count) => lengthOf({ ...hole, legs: hole.legs.slice(0, count) }));
  const draw = (colour: number, ribbons: readonly (readonly Patch[])[]): void => {
    for (const ribbon of ribbons) drawRibbon(plan, hole, ribbon, colour);
  };
  const teeEnd: Patch = [0, 0, BOUNDS / 2];
  const pinEnd: Patch = [lengthOf(hole), 0, BOUNDS - 10];
  cls(plan, OUT_OF_BOUNDS);
  // The straight way to the pin is in bounds too, since that is how a shot starts aimed.
  draw(ROUGH, [
    [teeEnd, [70, 0, BOUNDS], ...bends.slice(1).map((along): Patch => [along, 0, BOUNDS]), pinEnd],
    [teeEnd, pinEnd],
  ]);
  draw(FAIRWAY, hole.fairways);
  draw(WATER, hole.waters);
  draw(GREEN, [hole.green]);
  draw(BUNKER, hole.bunkers);
  draw(
    TREE,
    hole.trees.map((tree) => [tree]),
  );
  pset(plan, ...pixelOf(pinOf(hole)), CUP);
  return plan;
});

export const colourOn = (plan: Framebuffer, x: number, y: number): number =>
  x >= 0 && x < PLAN_WIDTH && y >= 0 && y < PLAN_HEIGHT ? point(plan, x, y) : OUT_OF_BOUNDS;

export const groundAt = (hole: BigGolfHole, spot: Spot): number =>
  colourOn(planOf(hole), ...pixelOf(spot));

export const isPlayable = (ground: number): boolean => ground !== WATER && ground !== OUT_OF_BOUNDS;
