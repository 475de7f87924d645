import { expect, test } from 'vitest';
import { cupsOf } from '../../../../holes/hole.ts';
import { clamp, covers } from '../../../../holes/shape.ts';
import { between, createRandom, pick } from '../../../../renderer/core/random.ts';
import { canRestOn, placeOf } from '../../../../renderer/minigolf/cells.ts';
import { patchesOn } from '../../../../renderer/minigolf/map-cells.ts';
import { PIECE_KINDS } from '../../../../renderer/minigolf/pieces/looks.ts';
import { boxRegion, fillRegion } from '../../../../renderer/minigolf/region.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { trace } from '../../../../renderer/minigolf/trace.ts';
import { IS_SOAK, sized } from '../../../soak.ts';
import { anyPiece, anyStroke, rail, restingPoints } from '../holes.ts';

const { abs, hypot, max, round } = Math;

/** A small field, crowded with every kind, so that the pieces lie across and beside each other. */
function crowdedHole(random) {
  const near = ([x, y], reach) => [
    clamp(x + between(random, -reach, reach), 0, 319),
    clamp(y + between(random, -reach, reach), 16, 183),
  ];
  const anywhere = () => near([160, 100], 70);
  const boxAround = ([x, y], least, most) => {
    const [across, down] = [between(random, least, most), between(random, least, most)];
    const corners = pick(random, [0, between(random, 1, 40)]);
    return [x - across, max(y - down, 16), x + across, Math.min(y + down, 183), corners];
  };
  const pieces = PIECE_KINDS.map((kind) => {
    const piece = anyPiece(random, kind);
    for (const field of ['from', 'to', 'at']) if (piece[field]) piece[field] = anywhere();
    if (piece.box) piece.box = boxAround(anywhere(), 0, 18);
    return piece;
  });
  // Chains of rails, gates and posts, each from beside a piece, with a cup and a pipe hard by.
  const cups = [];
  for (let chain = 0; chain < 3; chain++) {
    const { box } = pick(random, pieces);
    let from = box ? near(box, 8) : anywhere();
    for (let link = between(random, 1, 4); link > 0; link--) {
      const to = near(from, pick(random, [0, 8, 40, 60]));
      const piece = rail(from, to, { oneWay: random() < 0.4 });
      pieces.splice(between(random, 0, pieces.length), 0, piece);
      from = to;
    }
    if (chain === 0) pieces.push({ kind: 'pipe', from: near(from, 5), to: anywhere() });
    else cups.push(near(from, 6));
  }
  const field = [boxAround([160, 100], 45, 80), boxAround(anywhere(), 10, 50)];
  return { name: 'Crowded', tee: anywhere(), cup: anywhere(), cups, field, pieces };
}

// The walls are laid out here from the hole's own data, and not read from the ball's map.

const [FLOOR, WALL] = [1, 2];

function floorOf(hole) {
  const floor = new Uint8Array(320 * 200);
  for (const box of hole.field) fillRegion(floor, boxRegion(box), FLOOR);
  for (const { region, surface, piece } of patchesOn(hole))
    if (surface.nature === 'wall' && piece.kind !== 'rail') fillRegion(floor, region, WALL);
  return floor;
}

const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

function crossesRail({ from, to, oneWay }, a, b) {
  const wasRight = turn(from, to, a) >= 0;
  const isRight = turn(from, to, b) >= 0;
  if (wasRight === isRight || (oneWay && isRight)) return false;
  return turn(a, b, from) * turn(a, b, to) <= 0;
}

function gapTo({ from, to }, [x, y]) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = clamp(((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return hypot(from[0] + share * dx - x, from[1] + share * dy - y);
}

function pixelsBetween(a, b) {
  const count = max(abs(b[0] - a[0]), abs(b[1] - a[1]), 1);
  return Array.from({ length: count + 1 }, (_, step) =>
    [0, 1].map((axis) => round(a[axis] + ((b[axis] - a[axis]) * step) / count)),
  );
}

/** Gives the function that says what is wrong with one ball's run on a hole, if anything. */
function judgeOf(hole) {
  const floor = floorOf(hole);
  const rails = hole.pieces.filter(({ kind }) => kind === 'rail');
  const mouths = hole.pieces.filter(({ kind }) => kind === 'pipe');
  const isFloor = (at) => floor[placeOf(at)] === FLOOR;
  function isPastRail(a, b) {
    for (const piece of rails) if (crossesRail(piece, a, b)) return true;
    return false;
  }

  /** Whether floor leads from the ball to a cup or mouth. One that is in a wall has no far side. */
  function reaches(at, goal, reach) {
    if (hypot(at[0] - goal[0], at[1] - goal[1]) > reach) return false;
    if (!isFloor(goal) || rails.some((piece) => gapTo(piece, goal) <= 1.3)) return true;
    const found = new Map([[placeOf(at), at]]);
    for (const [x, y] of found.values()) {
      for (const dx of [-1, 0, 1]) {
        for (const dy of [-1, 0, 1]) {
          const next = [x + dx, y + dy];
          if (isFloor(next) && hypot(next[0] - goal[0], next[1] - goal[1]) <= reach)
            found.set(placeOf(next), next);
        }
      }
    }
    return found.has(placeOf(goal)) && !isPastRail(at, goal);
  }

  function faultOfStep(a, b, happening) {
    if (happening === 'pipeIn')
      return !mouths.some(({ from }) => reaches(a, from, 4)) && 'is piped through a wall';
    if (isPastRail(a, b)) return 'crosses a rail';
    if (!isFloor(b)) return 'is in a wall';
    if (abs(b[0] - a[0]) < 2 && abs(b[1] - a[1]) < 2) return false;
    const isClear =
      happening === 'takeOff' ? (at) => hole.field.some((box) => covers(box, ...at)) : isFloor;
    return !pixelsBetween(a, b).every(isClear) && 'jumps a wall';
  }

  return ({ steps, outcome, end, ticks }, from, terrain) => {
    let [at, happening] = [from, undefined];
    for (const step of steps) {
      const next = [step.x, step.y];
      const fault = faultOfStep(at, next, happening);
      if (fault) return `${fault} from ${at} (${happening}) to ${next}`;
      at = next;
      happening = step.happening;
    }
    if (outcome === 'holed') {
      const isCup = cupsOf(hole).some((cup) => `${cup}` === `${end}`);
      return isCup && reaches(at, end, 9) ? undefined : `drops from ${at} into ${end}`;
    }
    // A ball that is knocked at the last moment has its own 20 seconds.
    if (ticks > 40 * 60) return 'rolls on and on';
    return canRestOn(terrain.cells[placeOf(end)]) ? undefined : `rests at ${end}`;
  };
}

const TERRAINS = ['axial', 'smooth'].flatMap((physics) =>
  ['plain', 'lipOut', 'helped'].map((cupRule) => [cupRule, physics]),
);
const [HOLES, STROKES] = [sized(30, 2000), sized(100, 500)];

test('no ball, in a million strokes in the soak, crosses a wall or a rail, or fails to stop', () => {
  const faults = {};
  const seen = {};
  const note = (what) => {
    seen[what] = (seen[what] ?? 0) + 1;
  };
  for (let seed = 0; seed < HOLES; seed++) {
    const random = createRandom(seed);
    const hole = crowdedHole(random);
    const [cupRule, physics] = TERRAINS[seed % TERRAINS.length];
    const terrain = terrainOf(hole, cupRule, physics);
    const points = restingPoints(terrain);
    const judge = judgeOf(hole);
    for (let count = 0; count < STROKES; count++) {
      const [from, stroke] = [pick(random, points), anyStroke(random)];
      const balls = Array.from({ length: count % 4 ? 0 : 7 }, () => pick(random, points));
      const traced = trace(terrain, from, stroke, balls[0] && { balls, cupRule });
      [traced, ...traced.others].forEach((run, index) => {
        const fault = judge(run, [from, ...balls][index], terrain);
        if (fault) faults[`seed ${seed}`] ??= `stroke ${count}: ball ${index} ${fault}`;
        for (const { happening } of run.steps) if (happening) note(happening);
      });
      note('stroke');
      note(traced.outcome);
    }
  }
  if (IS_SOAK) console.info(seen);
  expect(faults).toEqual({});
  const ways = ['rail', 'flap', 'cushion', 'knock', 'creep', 'wheel', 'pipeIn', 'takeOff', 'holed'];
  expect(ways.filter((way) => !seen[way])).toEqual([]);
});
