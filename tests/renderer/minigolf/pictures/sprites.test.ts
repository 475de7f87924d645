import { expect, test } from 'vitest';
import { CLASSIC } from '../../../../holes/classic.ts';
import { covers, overlap, PLAYGROUND, padded } from '../../../../holes/shape.ts';
import { PLAYER_COLOURS } from '../../../../renderer/core/player.ts';
import { between, createRandom } from '../../../../renderer/core/random.ts';
import { along } from '../../../../renderer/minigolf/angles.ts';
import { helpStamps, pathStamps } from '../../../../renderer/minigolf/pictures/aim-guide.ts';
import { arrowStamps, ballStamp } from '../../../../renderer/minigolf/pictures/ball-sprites.ts';
import { createHoleView } from '../../../../renderer/minigolf/pictures/hole-view.ts';
import { standBy } from '../../../../renderer/minigolf/pictures/mascot.ts';
import { showOf } from '../../../../renderer/minigolf/pictures/stroke-show.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { trace } from '../../../../renderer/minigolf/trace.ts';
import { createFramebuffer, point } from '../../../../renderer/tandy/framebuffer.ts';
import { BLACK, BLUE, WHITE } from '../../../../renderer/tandy/palette.ts';
import { across, anyStroke, lane } from '../holes.ts';
import { stampsIn } from './camera.ts';

test.for(CLASSIC.holes)(
  'on $name the ball is yellow, and erasing it gives back the board',
  (hole) => {
    const terrain = terrainOf(hole, 'plain');
    const view = createHoleView(terrain, 1);
    const screen = createFramebuffer();
    const show = (stamps, isFresh = false) =>
      view(screen, isFresh, { stamps, clock: 0, status() {} });
    const random = createRandom(3);
    show([], true);
    const board = screen.slice();

    for (let count = 0, from = hole.tee; count < 12; count++) {
      const stroke = anyStroke(random);
      const traced = trace(terrain, from, stroke);
      show([
        ballStamp(from),
        ...arrowStamps(from, stroke.angle),
        ...helpStamps({ terrain, from }, stroke.angle, 'lots'),
      ]);
      for (const beat of showOf(traced, hole.cup, false)) show(stampsIn(beat));
      from = traced.outcome === 'holed' ? hole.tee : traced.end;
      show([ballStamp(from)]);
      expect(point(screen, ...from)).toBe(14);
      show([]);
      expect(Buffer.compare(screen, board)).toBe(0);
    }
    show([ballStamp(hole.tee)]);
    expect(point(screen, ...hole.tee)).toBe(14);
  },
);

test('one degree moves the end of the dotted line', () => {
  const ends = Array.from({ length: 360 }, (_, angle) =>
    JSON.stringify(arrowStamps([160, 100], angle).map(({ x, y }) => [x, y])),
  );
  expect(new Set(ends).size).toBe(360);
});

test('some help runs to the first wall, and lots shows the bounce', () => {
  const lie = { terrain: terrainOf(lane(), 'plain'), from: [40, 140] };
  const reach = (help) => Math.max(0, ...helpStamps(lie, 45, help).map(({ x }) => x));
  expect(reach('none')).toBe(0);
  expect(Math.abs(reach('some') - 128)).toBeLessThan(4);
  expect(Math.abs(reach('lots') - 224)).toBeLessThan(4);
});

test('the digits that stop behind a cushion stand apart', () => {
  const lie = { terrain: terrainOf(lane([across('cushion', 180, 200)]), 'plain'), from: [40, 100] };
  const digits = helpStamps(lie, 0, 'lots').filter(({ sprite }) => sprite.width > 3);
  const lefts = digits.map(({ x }) => x).sort((a, b) => a - b);
  expect(lefts.length).toBeGreaterThan(3);
  expect(Math.min(...lefts.slice(1).map((x, index) => x - lefts[index]))).toBeGreaterThan(9);
});

test.each([
  ['follows a flight in an arc', across('ramp', 80, 97, { out: 0 }), 6, true],
  ['leaves out a pipe', { kind: 'pipe', from: [100, 100], to: [200, 100] }, 4, false],
])('the caddie’s line %s', (_, piece, power, isDotted) => {
  const lie = { terrain: terrainOf(lane([piece]), 'plain'), from: [40, 100] };
  const dots = pathStamps(lie, { angle: 0, power, tick: 0 });
  const heights = dots.filter(({ x }) => x > 115 && x < 165).map(({ y }) => 100 - y);
  expect(heights.length > 10).toBe(isDotted);
  expect(heights.filter((height) => height < 8)).toEqual([]);
  expect(dots.some(({ x }) => x > 200)).toBe(true);
});

test('on every ground and across its edges, each ball and the arrow keep their colours and a black edge', () => {
  const grounds = [
    across('sand', 60, 90),
    across('water', 110, 140),
    across('slope', 160, 190, { down: 90 }),
  ];
  const view = createHoleView(terrainOf(lane(grounds, { cup: [250, 100] }), 'helped'), 1);
  const screen = createFramebuffer();
  const show = (stamps) => view(screen, false, { stamps, clock: 0, status() {} });
  show([]);
  const board = screen.slice();
  for (let x = 30; x < 280; x++)
    for (const colour of PLAYER_COLOURS) {
      show([...arrowStamps([x, 100], 0), ballStamp([x, 100], 'whole', colour)]);
      const row = [-3, -2, 0, 2, 3, 8].map((right) => point(screen, x + right, 100));
      expect([...row, point(screen, x + 8, 99)]).toEqual([
        BLACK,
        colour,
        colour,
        colour,
        BLACK,
        WHITE,
        BLACK,
      ]);
    }
  show([]);
  expect(Buffer.compare(screen, board)).toBe(0);
});

test.for([
  ['plain', 4],
  ['helped', 8],
])('a %s cup is a white rim round a shadow, with white below', ([cupRule, radius]) => {
  const screen = createFramebuffer();
  const hole = lane([across('sand', 220, 280)], { cup: [250, 100] });
  createHoleView(terrainOf(hole, cupRule), 1)(screen, true, { stamps: [], clock: 0, status() {} });
  const column = [-radius, 2 - radius, radius - 2].map((down) => point(screen, 251, 100 + down));
  expect(column).toEqual([WHITE, BLACK, WHITE]);
});

test.for(['plain', 'helped'])('a %s cup is set off from white ice', (cupRule) => {
  const screen = createFramebuffer();
  const hole = lane([across('ice', 220, 280, { colour: WHITE })], { cup: [250, 100] });
  createHoleView(terrainOf(hole, cupRule), 1)(screen, true, { stamps: [], clock: 0, status() {} });
  const below = Array.from({ length: 11 }, (_, down) => point(screen, 251, 100 + down));
  expect(below).toContain(BLUE);
});

test('the animal finds a place on the board, clear of the balls, the arrow and the cup', () => {
  const random = createRandom(8);
  const anywhere = () => [between(random, 2, 317), between(random, 18, 181)];
  for (let count = 0; count < 1000; count++) {
    const ball = count % 4 === 0 ? [count % 8 ? 2 : 317, count % 3 ? 18 : 181] : anywhere();
    const near = () => along(ball, between(random, 0, 359), between(random, 0, 40));
    const scene = {
      ball,
      angle: between(random, 0, 359),
      cups: [near()],
      others: Array.from({ length: 7 }, near),
    };
    const box = standBy(scene, count % 2 ? 1 : 3);
    const kept = [
      ball,
      ...scene.cups,
      ...scene.others,
      along(ball, scene.angle, 15),
      along(ball, scene.angle, 48),
    ];
    expect(covers(PLAYGROUND, box[0], box[1]) && covers(PLAYGROUND, box[2], box[3])).toBe(true);
    expect(kept.filter((at) => overlap(box, padded([...at, ...at], 3)))).toEqual([]);
  }
});
