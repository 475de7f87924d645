import type { Figure } from './figure.ts';

export const LARGEST_SCALE = 2;

/** How a figure stands. */
export type Pose = { readonly mirrored?: boolean; readonly scale?: number };

const FLOOR = '.';
const RIM = '0';

/** A figure as it is painted and as the ball meets it: posed, and with its rim all round. */
export function outlined(
  { rows }: Pick<Figure, 'rows'>,
  { mirrored = false, scale = 1 }: Pose,
): string[] {
  const width = (rows[0]?.length ?? 0) * scale;
  const markAt = (x: number, y: number): string =>
    rows[Math.floor(y / scale)]?.[Math.floor((mirrored ? width - 1 - x : x) / scale)] ?? FLOOR;
  const isRim = (x: number, y: number): boolean =>
    [markAt(x - 1, y), markAt(x + 1, y), markAt(x, y - 1), markAt(x, y + 1)].some(
      (mark) => mark !== FLOOR,
    );
  const rimmedAt = (x: number, y: number): string =>
    markAt(x, y) === FLOOR && isRim(x, y) ? RIM : markAt(x, y);
  return Array.from({ length: rows.length * scale + 2 }, (_, y) =>
    Array.from({ length: width + 2 }, (_, x) => rimmedAt(x - 1, y - 1)).join(''),
  );
}
