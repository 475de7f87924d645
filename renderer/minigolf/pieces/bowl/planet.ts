import { CORAL, GOLD, ICE, LIME, PINK } from '../../../../holes/paints.ts';
import { heightOf, widthOf } from '../../../../holes/shape.ts';
import { BLACK, BLUE, WHITE } from '../../../tandy/palette.ts';
import type { Brush } from '../../pictures/brush.ts';
import { type Tones, tonesOf } from '../../pictures/materials.ts';
import { INWARDS } from '../round-slope.ts';
import { blend, drawSpokes, shadeEllipse } from '../round-slope-looks.ts';
import type { Bowl } from './rules.ts';

// In space a bowl is a planet, in the dark well of its pull.

const COLOURS = [CORAL, LIME, GOLD, PINK, ICE];

/** Says where a planet is marked. It is measured from its middle, with a radius of 1. */
type Markings = (across: number, down: number) => boolean;

const CRATERS = [
  [-0.45, -0.3, 0.26],
  [0.35, -0.5, 0.17],
  [0.45, 0.2, 0.22],
  [-0.2, 0.55, 0.2],
] as const;

const banded: Markings = (across, down) => Math.sin(9 * down + 1.6 * across) > 0.35;
const cratered: Markings = (across, down) =>
  CRATERS.some(([x, y, radius]) => Math.hypot(across - x, down - y) < radius);
const continents: Markings = (across, down) =>
  Math.sin(4.5 * across + 2 * Math.sin(4 * down)) + Math.sin(5 * down + 1) > 0.45;

const WORLDS: readonly (readonly [Markings, hasRing: boolean])[] = [
  [banded, true],
  [cratered, false],
  [continents, false],
  [banded, false],
];

/** From its size and colour, so that a planet stays itself while it is dragged about. */
const varietyOf = ({ box, colour = 0 }: Bowl): number => (widthOf(box) >> 2) + colour;

const planetTones = (bowl: Bowl): Tones =>
  tonesOf(bowl.colour ?? COLOURS[varietyOf(bowl) % COLOURS.length] ?? CORAL);

/** Wide enough to show round a cup. */
const radiusOf = ({ box }: Bowl): number =>
  Math.max(7.5, 0.23 * Math.min(widthOf(box), heightOf(box)));

export function drawPlanet(brush: Brush, bowl: Bowl): void {
  const { box } = bowl;
  const [light, base, dark] = planetTones(bowl);
  const [isMarked, hasRing] = WORLDS[varietyOf(bowl) % WORLDS.length] ?? [banded, false];
  const radius = radiusOf(bowl);
  shadeEllipse(brush, box, (x, y, wellX, wellY, isRim) => {
    const across = (wellX * widthOf(box)) / 2 / radius;
    const down = (wellY * heightOf(box)) / 2 / radius;
    const isOnPlanet = Math.hypot(across, down) <= 1;
    const tilted = down + 0.3 * across;
    const ring = Math.hypot(across, 3.2 * tilted);
    if (hasRing && ring > 1.25 && ring < 1.75 && (!isOnPlanet || tilted > 0))
      return ring < 1.5 ? WHITE : light;
    if (isOnPlanet) {
      const shades = isMarked(across, down)
        ? [base, dark, dark, dark, BLACK]
        : [light, base, base, base, dark];
      return blend(shades, Math.hypot(across + 0.35, down + 0.4) / 1.6, x, y);
    }
    if (isRim) return (x + y) & 1 ? base : BLUE;
    return blend([BLACK, BLACK, BLACK, BLACK, BLUE], Math.hypot(wellX, wellY) * 0.9, x, y);
  });
}

export function drawPull(brush: Brush, bowl: Bowl, clock: number): void {
  const [, colour] = planetTones(bowl);
  drawSpokes(brush, bowl, INWARDS, { clock, colour, hub: Math.ceil(radiusOf(bowl)) + 2 });
}
