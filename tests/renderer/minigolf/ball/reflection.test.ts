import { describe, expect, test } from 'vitest';
import { createRandom, pick } from '../../../../renderer/core/random.ts';
import { strike } from '../../../../renderer/minigolf/ball/ball.ts';
import { move } from '../../../../renderer/minigolf/ball/roll.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { land, trace } from '../../../../renderer/minigolf/trace.ts';
import { sized } from '../../../soak.ts';
import { anyStroke, block, lane, pathOf, rail, restingPoints } from '../holes.ts';

// The shapes are worked out here by another method than the game's: as many points round each edge,
// each with the angle in which the edge faces there. Angles are in radians, clockwise on the screen.

const { PI, abs, atan2, cos, hypot, max, min, sin } = Math;
const degreesApart = (a, b) => (abs(atan2(sin(a - b), cos(a - b))) * 180) / PI;
const reflected = (heading, facing) => 2 * facing + PI - heading;

/** The edge that a circle sweeps out as it goes clockwise round some corners. */
function sweptEdge(corners, radius, facings) {
  const edge = [];
  const add = (x, y, facing) =>
    edge.push({ x: x + radius * cos(facing), y: y + radius * sin(facing), facing });
  corners.forEach(([x, y], index) => {
    const [from, to] = [facings[index], facings[index + 1]];
    for (let facing = from; facing < to; facing += min(0.01, 0.1 / radius)) add(x, y, facing);
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    const length = hypot(nextX - x, nextY - y);
    for (let far = 0; far < length; far += 0.1)
      add(x + ((nextX - x) * far) / length, y + ((nextY - y) * far) / length, to);
  });
  return edge;
}

function edgeOf({ box, from, to }) {
  if (!box) {
    const way = atan2(to[1] - from[1], to[0] - from[0]);
    return sweptEdge([to, from], 1.3, [way - PI / 2, way + PI / 2, way + 1.5 * PI]);
  }
  const radius = min(box[4] ?? 0, (box[2] - box[0] + 1) >> 1, (box[3] - box[1] + 1) >> 1);
  const [left, top] = [box[0] - 0.5 + radius, box[1] - 0.5 + radius];
  const [right, bottom] = [box[2] + 0.5 - radius, box[3] + 0.5 - radius];
  const corners = [
    [right, bottom],
    [left, bottom],
    [left, top],
    [right, top],
  ];
  return sweptEdge(corners, radius, [0, PI / 2, PI, 1.5 * PI, 2 * PI]);
}

/** What is left of some convex shapes' edges where they overlap. */
function joinedEdge(shapes) {
  const edges = shapes.map(edgeOf);
  const coarse = edges.map((edge) => edge.filter((_, index) => index % 8 === 0));
  const isInside = (edge, { x, y }) =>
    edge.every((at) => (x - at.x) * cos(at.facing) + (y - at.y) * sin(at.facing) < -0.03);
  return edges.flatMap((edge, own) =>
    edge.filter((at) => !coarse.some((other, index) => index !== own && isInside(other, at))),
  );
}

/** The normals at a pixel: of the nearest edge, and of any other that the ball touches as well. */
function normalsAt(edge, x, y) {
  const close = edge.filter((at) => abs(at.x - x) < 6 && abs(at.y - y) < 6);
  const gapOf = (at) => hypot(at.x - x, at.y - y);
  const wayFrom = (at) => atan2(y - at.y, x - at.x);
  const feet = close.filter((at) => degreesApart(wayFrom(at), at.facing) < 1.5 && gapOf(at) < 4.5);
  // With no foot, it is the sharp point where two edges meet, which has no normal.
  return feet.map(({ facing }) => facing);
}

const headingOf = ({ dx, dy }) => atan2(dy, dx);

/** Each bounce of some seeded strokes: its pixel, and the ball's heading before and after. */
function bouncesOn(terrain, strokes) {
  const random = createRandom(5);
  const points = restingPoints(terrain);
  const found = [];
  for (let stroke = 0; stroke < strokes; stroke++) {
    const ball = strike(pick(random, points), { ...anyStroke(random), power: 9 });
    while (ball.movesLeft > 0) {
      const { x, y, bounces } = ball;
      const before = headingOf(ball);
      move(terrain.map, ball);
      if (ball.bounces > bounces) found.push({ x, y, before, after: headingOf(ball) });
    }
  }
  return found;
}

const ROOM = [110, 50, 210, 150];
const roomWith = (pieces, field = [ROOM]) => lane(pieces, { field, cup: [0, 0] });
const chain = (...points) => points.slice(1).map((to, index) => rail(points[index], to));
const round = (kind, ...box) => ({ kind, box });

const CASES = [
  ...[0, 1, 7, 22, 45, 60, 83, 90].map((angle) => {
    const [dx, dy] = [cos, sin].map((part) => Math.round(30 * part((angle * PI) / 180)));
    return [`a rail at ${angle}°`, 'axial', [rail([160 - dx, 100 - dy], [160 + dx, 100 + dy])]];
  }),
  ['a post', 'axial', [rail([160, 100], [160, 100])]],
  ['the shut side of a gate', 'axial', [rail([135, 85], [185, 118], { oneWay: true })]],
  ['rails in a line', 'axial', chain([130, 85], [150, 95], [170, 105], [190, 115])],
  ['a zigzag of rails', 'axial', chain([130, 120], [145, 75], [165, 120], [190, 105])],
  ['a round bumper', 'smooth', [round('bumper', 150, 90, 170, 110, 10)]],
  ['a small peg', 'smooth', [block(157, 97, 162, 102, 3)]],
  ['a cushion with round corners', 'smooth', [round('cushion', 130, 80, 190, 120, 12)]],
  ['two round blocks', 'smooth', [block(130, 80, 169, 119, 20), block(155, 90, 184, 119, 15)]],
  ['a rail out of a block', 'smooth', [block(130, 80, 159, 109, 15), rail([150, 95], [190, 120])]],
  ['a round room', 'smooth', [], [[...ROOM, 50]]],
  ['a room with round corners', 'smooth', [], [[...ROOM, 12]]],
  [
    'a dogleg with round corners',
    'smooth',
    [],
    [
      [110, 110, 210, 150, 20],
      [170, 50, 210, 150, 20],
    ],
  ],
  [
    'a round room inside a larger one',
    'smooth',
    [],
    [
      [140, 50, 179, 89, 20],
      [...ROOM, 30],
    ],
  ],
];

describe.for(CASES)('off %s', ([, physics, pieces, field]) => {
  const hole = roomWith(pieces, field);
  const terrain = terrainOf(hole, 'plain', physics);

  test('the ball leaves within 10° of the true reflection', () => {
    const edge = field
      ? joinedEdge(field.map((box) => ({ box }))).map((at) => ({ ...at, facing: at.facing + PI }))
      : joinedEdge(pieces);
    const misses = bouncesOn(terrain, sized(field ? 12 : 60, 1000)).flatMap((bounce) => {
      const { x, y, before, after } = bounce;
      const normals = normalsAt(edge, x, y);
      const miss = min(...normals.map((facing) => degreesApart(after, reflected(before, facing))));
      return normals.length > 0 ? [{ ...bounce, miss }] : [];
    });
    expect(misses.length).toBeGreaterThan(15);
    expect(misses.filter(({ miss }) => miss > 10)).toEqual([]);
  });

  test('the ball never sticks', () => {
    const random = createRandom(6);
    const points = restingPoints(terrain);
    for (let stroke = 0; stroke < sized(30, 3000); stroke++) {
      const path = pathOf(trace(terrain, pick(random, points), { ...anyStroke(random), power: 7 }));
      const isStuck = ([x, y], step) =>
        path[step + 20] &&
        path.slice(step, step + 20).every((at) => max(abs(at[0] - x), abs(at[1] - y)) < 3);
      expect(path.find(isStuck)).toBeUndefined();
    }
  });
});

describe('a round bumper', () => {
  const hole = lane([round('bumper', 150, 90, 170, 110, 10)], { field: [[0, 16, 319, 183]] });

  /** Measured on the path, as a player sees it. */
  function leavesAt(physics) {
    const { steps } = trace(terrainOf(hole, 'plain', physics), [100, 89], {
      angle: 0,
      power: 3,
      tick: 0,
    });
    const hit = steps.findIndex(({ happening }) => happening === 'bumper');
    const [from, to] = [steps[hit], steps[hit + 60]];
    return (atan2(from.y - to.y, to.x - from.x) * 180) / PI;
  }

  test('sends a glancing ball straight back, unless curves are smooth', () => {
    expect(leavesAt('axial')).toBe(180);
    expect(abs(leavesAt('smooth') - 64)).toBeLessThan(3);
  });
});

test('a ball that grazes a rail at any angle rolls on along it', () => {
  for (let angle = 0; angle < 360; angle += sized(7, 1)) {
    const at = (ahead, aside) => {
      const way = (angle * PI) / 180;
      const [x, y] = [ahead * cos(way) + aside * sin(way), aside * cos(way) - ahead * sin(way)];
      return [160 + Math.round(x), 100 + Math.round(y)];
    };
    const open = { field: [[0, 16, 319, 183]], cup: [0, 0] };
    const terrain = terrainOf(lane([rail(at(-70, 0), at(70, 0))], open), 'plain');
    for (const turn of [1, 2, 3, 5]) {
      const stroke = { angle: (angle + turn) % 360, power: 3, tick: 0 };
      const from = at(-60, 5);
      const { x, y, bounces } = land(terrain, from, stroke);
      expect(hypot(x - from[0], y - from[1])).toBeGreaterThan(100);
      expect(bounces).toBeLessThan(2);
    }
  }
});

describe.for([false, true])('in a wedge of rails, one way: %s', (oneWay) => {
  /** Strokes straight into wedges that are so many degrees wide, and point every way. */
  function strokesInto(degrees) {
    const aheadOf = ([x, y], angle, far) => [
      x + Math.round(far * cos((angle * PI) / 180)),
      y - Math.round(far * sin((angle * PI) / 180)),
    ];
    return Array.from({ length: sized(12, 360) }, (_, index) => {
      const angle = (index * 31) % 360;
      const tip = aheadOf([160, 100], angle, 60);
      const [left, right] = [-1, 1].map((side) => aheadOf(tip, angle + (side * degrees) / 2, -130));
      const pieces = [rail(left, tip, { oneWay }), rail(tip, right, { oneWay })];
      const hole = roomWith(pieces, [[0, 16, 319, 183]]);
      const from = aheadOf(tip, angle, -120);
      return { tip, ...trace(terrainOf(hole, 'plain'), from, { angle, power: 4, tick: 0 }) };
    });
  }

  test('a ball comes back out of a wide one', () => {
    for (const { tip, end } of strokesInto(40))
      expect(hypot(end[0] - tip[0], end[1] - tip[1])).toBeGreaterThan(30);
  });

  test('a ball that jams in a narrow one stops, and does not rattle', () => {
    expect(max(...strokesInto(8).map(({ bounces }) => bounces))).toBeLessThan(40);
  });
});

test('a ball hugs the wall of a round room, all the way round', () => {
  const terrain = terrainOf(roomWith([], [[...ROOM, 50]]), 'plain', 'smooth');
  const path = pathOf(trace(terrain, [160, 147], { angle: 0, power: 6, tick: 0 }));
  const turned = path.slice(1).reduce((sum, [x, y], step) => {
    const [lastX, lastY] = [path[step][0] - 160, path[step][1] - 100];
    return (
      sum + atan2(lastY * (x - 160) - lastX * (y - 100), lastX * (x - 160) + lastY * (y - 100))
    );
  }, 0);
  expect(turned).toBeGreaterThan(2 * PI);
  expect(min(...path.map(([x, y]) => hypot(x - 160, y - 100)))).toBeGreaterThan(42);
});

test('straight sides and square corners bounce as they do without smooth curves', () => {
  const random = createRandom(7);
  // Every round corner here is buried in another shape.
  const pieces = [block(130, 70, 140, 90), block(160, 100, 190, 120, 8), block(160, 100, 190, 120)];
  const hole = roomWith(pieces, [[...ROOM, 20], ROOM, [200, 90, 260, 110]]);
  const points = restingPoints(terrainOf(hole, 'plain'));
  for (let count = 0; count < sized(200, 20_000); count++) {
    const [from, stroke] = [pick(random, points), anyStroke(random)];
    const [axial, smooth] = ['axial', 'smooth'].map((physics) =>
      trace(terrainOf(hole, 'plain', physics), from, stroke),
    );
    expect([smooth.end, smooth.bounces], `from ${from}`).toEqual([axial.end, axial.bounces]);
  }
});
