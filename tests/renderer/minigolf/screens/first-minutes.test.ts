import { describe, expect, test } from 'vitest';
import { ADVENTURE } from '../../../../holes/adventure.ts';
import { CLASSIC } from '../../../../holes/classic.ts';
import { covers, PLAYGROUND, padded } from '../../../../holes/shape.ts';
import { SPORTS } from '../../../../renderer/app/sports.ts';
import { createRandom } from '../../../../renderer/core/random.ts';
import { heldOpen } from '../../../../renderer/minigolf/machinery.ts';
import { drawLesson } from '../../../../renderer/minigolf/pictures/lesson.ts';
import { clearLine, digitFor, safeLine } from '../../../../renderer/minigolf/solver/safe-line.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { createFramebuffer, point } from '../../../../renderer/tandy/framebuffer.ts';
import { WHITE } from '../../../../renderer/tandy/palette.ts';
import { FOOT } from '../../../../renderer/ui/pictures/page.ts';
import { playersNamed, startRig } from '../../app/rig.ts';
import { placesOf } from '../../app/sight.ts';
import { fromPause, resumed } from '../../clubhouse/round-rig.ts';
import { fresh } from '../../core/rounds.ts';
import { block, lane, madeUpHole, shoot } from '../holes.ts';
import { changedPoints } from '../pictures/camera.ts';
import { angleOf, digitOn, onTee, top } from './aim-rig.ts';

describe('the lesson', () => {
  const isTaught = (rig) => placesOf(rig.pixels(), 'Caddie').length > 0;

  async function tap(rig, ...aiming) {
    await rig.press(...aiming, '1');
    await rig.until(/to play/);
  }

  test.for([
    ['a player, for good', playersNamed(['Ann']), [true]],
    ['a guest', [], []],
  ])('ends after three aimed strokes by %s', async ([, roster, saved]) => {
    const rig = await resumed(fresh({ players: [roster[0] ?? { name: 'Guest' }] }), roster);
    await tap(rig);
    for (let count = 0; count < 3; count++) {
      expect(isTaught(rig)).toBe(true);
      await tap(rig, ',');
    }
    expect(isTaught(rig)).toBe(false);
    expect(rig.saved.roster?.players.map(({ hasLearnt }) => hasLearnt) ?? []).toEqual(saved);
  });

  test('is for each player, on whichever hole', async () => {
    const players = playersNamed(['Ann', 'Ben']).map((one) => ({
      ...one,
      hasLearnt: one.name === 'Ann',
    }));
    const round = fresh({ players });
    const taught = [];
    for (const seat of [0, 1])
      taught.push(
        isTaught(await resumed({ ...round, turn: { ...round.turn, hole: 2, seat } }, players)),
      );
    expect(taught).toEqual([false, true]);
  });

  test("leaves the name and everybody's strokes in sight, where it has to go in the top row", async () => {
    const course = { ...CLASSIC, holes: CLASSIC.holes.slice(1, 2) };
    const [learning, learnt] = await Promise.all(
      [false, true].map((hasLearnt) => {
        const players = playersNamed(['Ann', 'Ben']).map((one) => ({ ...one, hasLearnt }));
        return resumed(fresh({ course, players }), players);
      }),
    );
    const rows = changedPoints(learning.pixels(), learnt.pixels()).map(([, y]) => y);
    expect([isTaught(learning), Math.max(...rows)]).toEqual([true, 7]);
  });

  test('is always somewhere, and never over any floor or the cup', () => {
    const random = createRandom(5);
    const odd = Array.from({ length: 40 }, () => madeUpHole(random));
    const blank = createFramebuffer().fill(0x55);
    for (const hole of [
      ...CLASSIC.holes,
      ...ADVENTURE.holes,
      ...odd,
      lane([], { field: [PLAYGROUND] }),
    ]) {
      const screen = blank.slice();
      drawLesson(screen, hole, 'keys', [0, 0, 271, 7]);
      const kept = [...hole.field, padded([...hole.cup, ...hole.cup], 4)];
      const drawn = changedPoints(blank, screen);
      expect(drawn.length).toBeGreaterThan(2000);
      expect(drawn.filter(([x, y]) => y > 15 && kept.some((box) => covers(box, x, y)))).toEqual([]);
    }
  });
});

test.for(['mini', 'big'])('in %s golf, the banner leaves the whole hole in sight', async (game) => {
  const rig = startRig({ players: playersNamed(['Ann', 'Ben']) });
  await rig.choose(`Play ${game} golf`, 'Start');
  await fromPause(rig, 'Pick up');
  await rig.press('Space');
  expect(top(rig).name).toBe('nextPlayer');
  const { round } = rig.app.state();
  const tee = createFramebuffer();
  SPORTS[round.game].drawTee(tee, round, round.turn);
  const rows = changedPoints(tee, rig.pixels()).map(([, y]) => y);
  expect(Math.min(...rows)).toBe(FOOT);
});

describe('lots of help', () => {
  const helped = (hole) => terrainOf(hole, 'helped');
  const OPEN = lane([], { cup: [280, 100] });

  test('aims straight at the cup on the first hole', () => {
    const [hole] = CLASSIC.holes;
    expect(safeLine(helped(hole), hole.tee)).toBe(0);
  });

  test('finds no clear way past a block, water or a ball that it would knock', () => {
    const lineOn = (pieces, crowd) => clearLine(helped({ ...OPEN, pieces }), OPEN.tee, crowd);
    expect(lineOn([])).toBe(0);
    expect(lineOn([block(150, 90, 160, 110)])).toBeUndefined();
    expect(lineOn([{ kind: 'water', box: [150, 90, 160, 110] }])).toBeUndefined();
    expect(lineOn([], { balls: [[150, 100]], cupRule: 'plain' })).toBeUndefined();
  });

  test('nor through a windmill, which is open only now and then', () => {
    const hole = ADVENTURE.holes.find(({ name }) => name === 'The Old Windmill');
    expect(shoot(heldOpen(hole), 0, 5).outcome).toBe('holed');
    expect(clearLine(helped(hole), hole.tee)).toBeUndefined();
  });

  test('chooses the softest digit that drops, and stops short of water', () => {
    expect([40, 180, 250].map((x) => digitFor(helped(OPEN), [x, 100], 0))).toEqual([5, 3, 2]);
    const pond = helped({ ...OPEN, pieces: [{ kind: 'water', box: [200, 80, 220, 120] }] });
    expect(digitFor(pond, OPEN.tee, 0)).toBe(3);
  });

  test('lights that digit, and follows the aim', async () => {
    const rig = await onTee(['Ann'], {}, 'lots');
    const lit = () =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => {
        const [x, y] = digitOn(rig, digit);
        return point(rig.pixels(), x - 7, y) === WHITE;
      });
    expect([angleOf(rig), lit()]).toEqual([0, [5]]);
    await rig.clickAt(40, 60);
    expect(lit()).toEqual([1]);
  });
});
