import { expect, test } from 'vitest';
import { CLASSIC } from '../../../../holes/classic.ts';
import { createRandom } from '../../../../renderer/core/random.ts';
import { helpStamps } from '../../../../renderer/minigolf/pictures/aim-guide.ts';
import { arrowStamps, ballStamp } from '../../../../renderer/minigolf/pictures/ball-sprites.ts';
import { createHoleView } from '../../../../renderer/minigolf/pictures/hole-view.ts';
import { showOf } from '../../../../renderer/minigolf/pictures/stroke-show.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { trace } from '../../../../renderer/minigolf/trace.ts';
import { createFramebuffer, point } from '../../../../renderer/tandy/framebuffer.ts';
import { anyStroke, lane } from '../holes.ts';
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
