import { type Box, heightOf, widthOf } from '../../../../holes/shape.ts';
import { type Material, materialOf } from './materials.ts';
import { tonesOf } from './tones.ts';

/** Anything thinner has room for its bevel and no more. */
const SMALLEST = 10;

/** A round block is lit like a dome, and a square one gets a second, dotted line of shade. */
export function shadedMaterial(box: Box, colour: number): Material {
  const material = materialOf(colour);
  const [light, , dark] = tonesOf(colour);
  const [left, top, right, bottom, radius = 0] = box;
  const [width, height] = [widthOf(box), heightOf(box)];
  if (Math.min(width, height) < SMALLEST) return material;
  if (4 * radius < Math.min(width, height)) {
    return (x, y) => (y === bottom - 1 || (x === right - 1 && y & 1) ? dark : material(x, y));
  }
  const gleam = Math.min(4, width / 7);
  return (x, y) => {
    const [across, down] = [x - left - 0.3 * width, y - top - 0.28 * height];
    if (across ** 2 + 2 * down ** 2 < gleam ** 2) return light;
    const fromLight = ((x - left) / width - 0.38) ** 2 + ((y - top) / height - 0.36) ** 2;
    return fromLight > 0.24 && (x + y) & 1 ? dark : material(x, y);
  };
}
