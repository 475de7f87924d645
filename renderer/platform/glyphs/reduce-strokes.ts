import type { Art } from '../../tandy/art.ts';
import { GLYPH_SIZE } from '../../tandy/font.ts';
import { isInk, range, type Specimen } from './specimen.ts';

/** The last column stays blank, to part a letter from the next. */
const COLUMNS = GLYPH_SIZE - 1;
/** A cell is lit if ink covers this much of it. */
const LIT_FROM = 0.33;
/** What it costs to make a band a pixel wider or narrower than its share. */
const STIFFNESS = 2;

/** The start and end of a run of a specimen's rows or columns that become one of the glyph's. */
type Band = readonly [start: number, end: number];
type Cut = { readonly cost: number; readonly bands: readonly Band[] };

/**
 * An even grid would cut through strokes, and smear or lose them. This finds the bands whose lines
 * are most alike, so that a stroke gets a band to itself and so does the gap beside it.
 */
function fitBands(lines: readonly (readonly boolean[])[], count: number): readonly Band[] {
  const share = lines.length / count;

  function costOf([start, end]: Band): number {
    const band = lines.slice(start, end);
    const inkAt = (at: number): number => band.filter((line) => line[at]).length;
    const misfits = (band[0] ?? []).map((_, at) => Math.min(inkAt(at), band.length - inkAt(at)));
    return misfits.reduce((sum, each) => sum + each, STIFFNESS * (band.length - share) ** 2);
  }

  const widths = range(Math.ceil(share / 3), Math.ceil(share * 2));
  const options = range(0, lines.length + 1).map((end) =>
    widths
      .filter((width) => width <= end)
      .map((width): Band => [end - width, end])
      .map((band) => ({ band, cost: costOf(band) })),
  );
  // The cheapest way to cut the first so many lines, with one more band on each pass.
  let cheapest: Cut[] = options.map((_, end) => ({ cost: end === 0 ? 0 : Infinity, bands: [] }));
  for (let pass = 0; pass < count; pass++) {
    const before = cheapest;
    cheapest = options.map((endingHere) =>
      endingHere.reduce<Cut>(
        (best, { band, cost }) => {
          const rest = before[band[0]];
          return rest && rest.cost + cost < best.cost
            ? { cost: rest.cost + cost, bands: [...rest.bands, band] }
            : best;
        },
        { cost: Infinity, bands: [] },
      ),
    );
  }
  return cheapest.at(-1)?.bands ?? [];
}

export function reduceStrokes(specimen: Specimen): Art {
  const [xs, ys] = [range(0, specimen.width), range(0, specimen.height)];
  const rows = ys.map((y) => xs.map((x) => isInk(specimen, x, y)));
  const columns = xs.map((x) => ys.map((y) => isInk(specimen, x, y)));
  const across = fitBands(columns, COLUMNS);

  function markOf(down: Band, along: Band): string {
    const cell = rows.slice(...down).flatMap((row) => row.slice(...along));
    return cell.filter(Boolean).length >= cell.length * LIT_FROM ? '#' : '.';
  }

  return fitBands(rows, GLYPH_SIZE).map(
    (down) => `${across.map((along) => markOf(down, along)).join('')}.`,
  );
}
