import { type Box, covers, widthOf } from '../../../holes/shape.ts';
import type { Place } from '../../ui/intent.ts';

type Arrow = { readonly box: Box; readonly leadsTo: number };

/** Things in a row. If there are too many, it shows a stretch of them between arrows to the rest. */
export type Strip = {
  /** None for a thing that is out of sight. */
  readonly boxes: readonly (Box | undefined)[];
  readonly before?: Arrow | undefined;
  readonly after?: Arrow | undefined;
  /** The thing that a click here asks for. */
  indexAt(place: Place): number | undefined;
};

const ARROW_WIDTH = 16;

export function stripOf(
  area: Box,
  pitch: number,
  count: number,
  chosen: number,
  align: 'centre' | 'right',
): Strip {
  const [left, top, right, bottom] = area;
  const margin = count * pitch > widthOf(area) ? ARROW_WIDTH : 0;
  const room = widthOf(area) - 2 * margin;
  const shown = Math.min(count, Math.floor(room / pitch));
  const first = chosen - (chosen % shown);
  const start = left + margin + ((room - shown * pitch) >> 1) * (align === 'right' ? 2 : 1) - 1;
  const boxes = Array.from({ length: count }, (_, index): Box | undefined => {
    const x = start + (index - first) * pitch;
    return index >= first && index < first + shown ? [x, top, x + pitch - 1, bottom] : undefined;
  });
  const arrow = (x: number, leadsTo: number): Arrow | undefined =>
    leadsTo >= 0 && leadsTo < count
      ? { box: [x, top, x + ARROW_WIDTH - 1, bottom], leadsTo }
      : undefined;
  const [before, after] = [arrow(left, first - 1), arrow(right + 1 - ARROW_WIDTH, first + shown)];
  return {
    boxes,
    before,
    after,
    indexAt({ x, y }) {
      const index = boxes.findIndex((box) => box && covers(box, x, y));
      return index >= 0 ? index : [before, after].find((it) => it && covers(it.box, x, y))?.leadsTo;
    },
  };
}
