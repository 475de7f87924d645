import type { Art } from '../../tandy/art.ts';

/** What is added on each side of a picture: a pixel of black outline, and one of white paper. */
export const EDGE = 2;

const CLEAR = '.';
/** Gaps in a sticker up to twice this wide are left as paper, since no blade would cut them. */
const BLADE = 2;

function widened(picture: Art, by: number): Art {
  const side = CLEAR.repeat(by);
  const rows = picture.map((row) => side + row + side);
  const blank = Array<string>(by).fill(CLEAR.repeat(rows[0]?.length ?? 0));
  return [...blank, ...rows, ...blank];
}

const narrowed = (picture: Art, by: number): Art =>
  picture.slice(by, -by).map((row) => row.slice(by, -by));

/** Turns each `from` into `to`, if a source lies within `reach` of it. */
function spread(
  picture: Art,
  reach: number,
  from: string,
  to: string,
  isSource: (mark: string) => boolean,
): Art {
  const most = Math.floor(reach);
  function isNear(x: number, y: number): boolean {
    for (let dy = -most; dy <= most; dy++)
      for (let dx = -most; dx <= most; dx++)
        if (dx * dx + dy * dy <= reach * reach && isSource(picture[y + dy]?.[x + dx] ?? CLEAR))
          return true;
    return false;
  }
  return picture.map((row, y) =>
    Array.from(row, (mark, x) => (mark === from && isNear(x, y) ? to : mark)).join(''),
  );
}

const surrounded = (picture: Art, reach: number, mark: string): Art =>
  spread(picture, reach, CLEAR, mark, (other) => other !== CLEAR);

/** A picture as a sticker: outlined, on white paper that is cut smoothly round it. */
export function dieCut(picture: Art): Art {
  const outlined = surrounded(widened(picture, EDGE + BLADE), 1, '0');
  const spare = surrounded(surrounded(outlined, 1.5, 'f'), BLADE + 0.5, '#');
  const trimmed = spread(spare, BLADE + 0.5, '#', CLEAR, (other) => other === CLEAR);
  return narrowed(trimmed, BLADE).map((row) => row.replaceAll('#', 'f'));
}

/** The same size as the sticker, with its dark colours black and the rest dark grey. */
export const shadowOf = (picture: Art): Art =>
  surrounded(widened(picture, EDGE), 1, '0').map((row) =>
    row.replace(/[14]/g, '0').replace(/[^.0]/g, '8'),
  );
