import { describe, expect, test } from 'vitest';
import { createRandom, pick } from '../../../../renderer/core/random.ts';
import { canRestOn, placeOf } from '../../../../renderer/minigolf/cells.ts';
import { PIECE_KINDS } from '../../../../renderer/minigolf/pieces/looks.ts';
import { bestStroke, caddieStroke } from '../../../../renderer/minigolf/solver/best-stroke.ts';
import { Fan } from '../../../../renderer/minigolf/solver/fan.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { trace } from '../../../../renderer/minigolf/trace.ts';
import { sized } from '../../../soak.ts';
import { across, anyStroke, happenings, lane, madeUpHole, restingPoints } from '../holes.ts';

const among = (balls, angle, power, hole = lane(), from = hole.tee) =>
  trace(terrainOf(hole, 'plain'), from, { angle, power, tick: 0 }, { balls, cupRule: 'plain' });

test('head on, the first ball stops and the second takes the moves that were left', () => {
  const { end, others } = among([[80, 100]], 0, 3);
  expect(end).toEqual([76, 100]);
  expect(others).toMatchObject([{ end: [80 + 108 - 36, 100], wasKnocked: true }]);
  expect(others[0].ticks).toBe(among([], 0, 3).ticks);
});

test('a glancing blow parts them at a right angle, and shares the moves', () => {
  const { end, others } = among([[80, 103]], 0, 3);
  const [own, other] = [
    [end[0] - 77, end[1] - 100],
    [others[0].end[0] - 80, others[0].end[1] - 103],
  ];
  expect([own, other]).toEqual([
    [25, -25],
    [25, 25],
  ]);
});

test('a ball that is missed by a pixel stays where it is', () => {
  expect(among([[80, 105]], 0, 3)).toMatchObject({
    end: [148, 100],
    others: [{ end: [80, 105], wasKnocked: false }],
  });
});

test('balls that start overlapping pass through each other, and knock once they have been clear', () => {
  expect(among([[43, 100]], 0, 2).others[0].wasKnocked).toBe(false);
  expect(among([[45, 100]], 0, 2).others[0].wasKnocked).toBe(true);
  expect(among([[40, 100]], 180, 2).others[0]).toMatchObject({ wasKnocked: true, end: [55, 100] });
});

test('a knock is handed down a line, and the struck ball can be knocked in its turn, once', () => {
  const line = among(
    [
      [60, 100],
      [80, 100],
    ],
    0,
    3,
  );
  expect([line, ...line.others].map(({ end }) => end[0])).toEqual([56, 76, 156]);

  const back = among([[280, 100]], 0, 9, lane(), [260, 100]);
  expect([back.wasKnocked, back.others[0].wasKnocked]).toEqual([true, true]);
  expect(happenings(back).filter((name) => name === 'knock')).toHaveLength(1);
  expect(back.bounces).toBeGreaterThan(1);
});

test('knocked into water, a ball goes back free; into the cup, it is in', () => {
  const wet = among([[80, 100]], 0, 4, lane([across('water', 120, 140)]));
  expect(wet).toMatchObject({ penalty: 0, others: [{ outcome: 'returned', end: [80, 100] }] });
  expect(among([[80, 100]], 0, 4, lane([], { cup: [150, 100] })).others[0].outcome).toBe('holed');

  const rebound = among([[280, 100]], 0, 4, lane([across('water', 200, 220)]), [260, 100]);
  expect(rebound).toMatchObject({ outcome: 'returned', penalty: 0, end: [276, 100] });
});

test('the caddie and the rivals play round a ball that is in the way', () => {
  const terrain = terrainOf(lane([], { cup: [140, 100] }), 'plain');
  const crowd = { balls: [[60, 100]], cupRule: 'plain' };
  for (const think of [bestStroke, caddieStroke]) {
    const [blind, seeing] = [undefined, crowd].map((seen) =>
      trace(terrain, [40, 100], think(terrain, [40, 100], seen), crowd),
    );
    expect(blind.end[0]).toBeLessThan(70);
    expect(Math.hypot(seeing.end[0] - 140, seeing.end[1] - 100)).toBeLessThan(25);
  }
});

describe('with eight balls among all the pieces', () => {
  const KINDS = [...PIECE_KINDS.filter((kind) => kind !== 'block'), 'slope', 'pipe'];

  /** The balls lie near each other half of the time, or few strokes would knock any. */
  function* crowdedLies(seed, count) {
    const random = createRandom(seed);
    const cupRule = pick(random, ['plain', 'lipOut']);
    const terrain = terrainOf(madeUpHole(random, KINDS), pick(random, [cupRule, 'helped']));
    const points = restingPoints(terrain);
    const isOpenField = (at) => canRestOn(terrain.cells[placeOf(at)]);
    for (let index = 0; index < count; index++) {
      const from = pick(random, points);
      const near = () => from.map((side) => side + Math.floor(random() * 31) - 15);
      const balls = Array.from({ length: 7 }, () => {
        const at = random() < 0.5 ? near() : pick(random, points);
        return at[0] >= 0 && at[0] < 320 && isOpenField(at) ? at : pick(random, points);
      });
      yield { terrain, from, crowd: { balls, cupRule }, stroke: anyStroke(random) };
    }
  }

  test('every stroke, of a million in the soak, ends within 20 s with every ball on open field or in the cup', () => {
    let [strokes, knocking] = [0, 0];
    for (let seed = 0; seed < sized(12, 250); seed++) {
      for (const { terrain, from, stroke, crowd } of crowdedLies(seed, sized(200, 4000))) {
        const traced = trace(terrain, from, stroke, crowd);
        const { cells } = terrainOf(terrain.hole, crowd.cupRule);
        const bad = [traced, ...traced.others].find(
          ({ outcome, end, ticks }) =>
            ticks > 20 * 60 || !(outcome === 'holed' || canRestOn(cells[placeOf(end)])),
        );
        if (bad) expect.fail(JSON.stringify({ seed, from, stroke, crowd }));
        strokes++;
        if (traced.others.some(({ wasKnocked }) => wasKnocked)) knocking++;
      }
    }
    expect(knocking / strokes).toBeGreaterThan(0.3);
  });

  test("the solver's short cuts end every stroke where it is seen to end", () => {
    for (let seed = 0; seed < sized(12, 100); seed++) {
      for (const { terrain, from, crowd } of crowdedLies(seed, 2)) {
        // With the wide cup, how long a creeping ball waits is not the solver's business.
        if (terrain.cupRule === 'helped') continue;
        const [fan, random] = [new Fan(terrain, from, { crowd }), createRandom(seed)];
        for (let count = 0; count < 200; count++) {
          const moment = Math.floor(random() * fan.ticks.length);
          const stroke = { ...anyStroke(random), tick: fan.ticks[moment] };
          const { x, y, penalty } = fan.at(stroke.angle, stroke.power, moment);
          expect(trace(terrain, from, stroke, crowd)).toMatchObject({ end: [x, y], penalty });
        }
      }
    }
  });
});
