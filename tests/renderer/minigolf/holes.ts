import { between, pick } from '../../../renderer/core/random.ts';
import { CELL_COUNT, canRestOn, pointOf } from '../../../renderer/minigolf/cells.ts';
import { isMovingPiece } from '../../../renderer/minigolf/machinery.ts';
import { looksOf } from '../../../renderer/minigolf/pieces/looks.ts';
import { terrainOf } from '../../../renderer/minigolf/terrain.ts';
import { trace } from '../../../renderer/minigolf/trace.ts';

export { anyStroke } from '../../../renderer/minigolf/solver/hand.ts';

export const block = (...box) => ({ kind: 'block', box });
export const rail = (from, to, more = {}) => ({ kind: 'rail', from, to, ...more });

/** A lane from 20 to 300, with the tee at 40,100 and the cup out of the way in a far corner. */
export const lane = (pieces = [], changes = {}) => ({
  name: 'Lane',
  tee: [40, 100],
  cup: [290, 60],
  field: [[20, 50, 300, 150]],
  pieces,
  ...changes,
});

export const shoot = (hole, angle, power, { from = hole.tee, tick = 0, cupRule = 'plain' } = {}) =>
  trace(terrainOf(hole, cupRule), from, { angle, power, tick });

export const pathOf = ({ steps }) => steps.map(({ x, y }) => [x, y]);
export const happenings = ({ steps }) => steps.flatMap(({ happening }) => happening ?? []);

export function restingPoints({ cells }) {
  const points = [];
  for (let place = 0; place < CELL_COUNT; place++)
    if (canRestOn(cells[place])) points.push(pointOf(place));
  return points;
}

const anyPoint = (random) => [between(random, 0, 319), between(random, 16, 183)];

function anyBox(random, most, least = 1) {
  const [width, height] = [
    between(random, least, most),
    between(random, least, Math.min(most, 168)),
  ];
  const [left, top] = [between(random, 0, 320 - width), between(random, 16, 184 - height)];
  return [
    left,
    top,
    left + width - 1,
    top + height - 1,
    ...(random() < 0.4 ? [between(random, 1, 30)] : []),
  ];
}

/** A piece as the editor makes it, with its handles anywhere and its dials at any choice. */
export function anyPiece(random, kind, boxFor = () => anyBox(random, 90)) {
  const { create, handles, dials } = looksOf({ kind }).controls;
  let piece = create({ way: pick(random, ['x', 'y']), span: 1, sized: () => [0, 0, 0, 0] });
  for (const { withBox } of handles) piece = withBox(piece, boxFor());
  for (const { field, choices, isAngle } of dials)
    piece[field] = isAngle ? between(random, 0, 359) : pick(random, choices)[0];
  // A file may hold periods that no dial offers.
  if (isMovingPiece(piece)) piece.period = pick(random, [1, 60, 144, 240, 720]);
  return piece;
}

/** Blocks a pixel thick, and pairs that touch only at a corner, among ordinary ones. */
function anyBlocks(random) {
  const [left, top, right, bottom] = anyBox(random, 60, 4);
  const [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
  return pick(random, [
    [anyPiece(random, 'block')],
    [block(left, top, left, bottom)],
    [block(left, top, right, top)],
    [block(left, top, x, y), block(x + 1, y + 1, right, bottom)],
  ]);
}

export function madeUpHole(random, kinds = []) {
  return {
    name: 'Made up',
    tee: anyPoint(random),
    cup: anyPoint(random),
    field: Array.from({ length: between(random, 1, 4) }, () => anyBox(random, 320, 100)),
    pieces: [
      ...Array.from({ length: between(random, 0, 6) }, () => anyBlocks(random)).flat(),
      ...kinds.map((kind) => anyPiece(random, kind)),
    ],
  };
}

/** A piece that stands from board to board of the lane. */
export const across = (kind, left, right, more = {}) => ({
  kind,
  box: [left, 50, right, 150],
  ...more,
});
