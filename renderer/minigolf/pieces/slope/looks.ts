import { HEDGE, PLUM } from '../../../../holes/paints.ts';
import { heightOf, widthOf } from '../../../../holes/shape.ts';
import { tune } from '../../../tandy/sound-chip.ts';
import type { Brush } from '../../pictures/brush.ts';
import { groundTones } from '../../pictures/materials.ts';
import { DIRECTIONS, SHAPE_HANDLE } from '../controls.ts';
import type { LooksFor, Scene } from '../piece-looks.ts';
import type { SLOPE_RULES, Slope } from './rules.ts';

const [PITCH, SPACING, ARM] = [12, 16, 4];
const TICKS_A_PIXEL = 5;

/** A slope as seen from its top edge. */
type Hill = {
  readonly length: number;
  readonly breadth: number;
  stain(downhill: number, sideways: number, colour: number): void;
};

function hillOf(brush: Brush, { box, down }: Slope): Hill {
  const [left, top, right, bottom] = box;
  const [width, height] = [widthOf(box), heightOf(box)];
  return down % 180 === 0
    ? {
        length: width,
        breadth: height,
        stain: (far, aside, colour) =>
          brush.stain(down === 0 ? left + far : right - far, top + aside, colour),
      }
    : {
        length: height,
        breadth: width,
        stain: (far, aside, colour) =>
          brush.stain(left + aside, down === 270 ? top + far : bottom - far, colour),
      };
}

/** Lit at the top, and darker towards the foot. */
function drawSlope(brush: Brush, slope: Slope): void {
  const [light, base, dark] = groundTones(slope.colour ?? HEDGE);
  const { length, breadth, stain } = hillOf(brush, slope);
  function colourAt(downhill: number, sideways: number): number {
    const isHalf = (downhill + sideways) % 2 === 0;
    const isQuarter = isHalf && downhill % 2 === 0;
    const share = downhill / length;
    if (downhill === 0 || (share < 0.1 && isHalf) || (share < 0.2 && isQuarter)) return light;
    return (share > 0.88 && isHalf) || (share > 0.72 && isQuarter) ? dark : base;
  }
  for (let downhill = 0; downhill < length; downhill++) {
    for (let sideways = 0; sideways < breadth; sideways++)
      stain(downhill, sideways, colourAt(downhill, sideways));
  }
}

/** They point downhill, and slide that way. */
function drawChevrons(brush: Brush, slope: Slope, { clock }: Scene): void {
  const [light] = groundTones(slope.colour ?? HEDGE);
  const { length, breadth, stain } = hillOf(brush, slope);
  const files = Math.max(1, Math.floor(breadth / SPACING));
  for (let file = 0; file < files; file++) {
    const middle = Math.floor(((file + 0.5) * breadth) / files);
    for (let tip = Math.floor(clock / TICKS_A_PIXEL) % PITCH; tip < length + PITCH; tip += PITCH) {
      for (let aside = -ARM; aside <= ARM; aside++) {
        for (let back = 0; back < 3; back++)
          stain(tip - Math.abs(aside) - back, middle + aside, light);
      }
    }
  }
}

const CLOCKWISE = { 0: 270, 90: 0, 180: 90, 270: 180 } as const;

export const SLOPE_LOOKS: LooksFor<typeof SLOPE_RULES> = {
  name: 'Slope',
  note: 'The ball rolls downhill.',
  painter: { drawStill: drawSlope, drawMoving: drawChevrons, layer: 20 },
  happenings: { slope: { sound: tune('E4 F4 F#4 G4', 30, { attenuation: 7 }) } },
  controls: {
    create: ({ sized, span, way }) => ({
      kind: 'slope',
      box: sized(32, span),
      down: way === 'x' ? 0 : 90,
    }),
    handles: [SHAPE_HANDLE],
    dials: [{ field: 'down', label: 'Downhill', choices: DIRECTIONS }],
    turned: (slope) => ({ ...slope, down: CLOCKWISE[slope.down] }),
  },
  study: {
    pieces: [
      { kind: 'slope', box: [124, 68, 159, 131], down: 180, colour: PLUM },
      { kind: 'slope', box: [160, 68, 195, 131], down: 0 },
    ],
    ticks: [0, 30],
  },
};
