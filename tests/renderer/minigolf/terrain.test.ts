import { expect, test } from 'vitest';
import { ADVENTURE } from '../../../holes/adventure.ts';
import { routesToCup, routesToRest } from '../../../renderer/minigolf/routes.ts';
import { terrainOf } from '../../../renderer/minigolf/terrain.ts';
import { playStroke, trace } from '../../../renderer/minigolf/trace.ts';
import { digest } from '../../pins/pin.ts';

const terrains = ADVENTURE.holes.slice(0, 9).map((hole) => terrainOf({ ...hole }, 'helped'));
const [first, ...others] = terrains;
const stroke = { angle: 10, power: 5, tick: 0 };

function mapsOf(terrain) {
  const [toCup, toRest] = [routesToCup(terrain), routesToRest(terrain)];
  return [terrain.cells, toCup.distance, toCup.next, toRest.distance, toRest.next];
}

test('hole after hole is mapped into the same few buffers', () => {
  expect(new Set(terrains.flatMap(mapsOf)).size).toBeLessThanOrEqual(4 + 4 * 3);
});

test('a terrain that was kept reads its own hole, whichever were played since', () => {
  const read = (terrain) => digest(mapsOf(terrain));
  const forwards = terrains.map(read);
  expect(new Set(forwards).size).toBe(terrains.length);
  expect(terrains.toReversed().map(read)).toEqual(forwards.toReversed());
});

test('a stroke of a round is known again without its map, and can still be shown', () => {
  const { end } = playStroke(first, first.hole.tee, stroke);
  const lent = others.map(({ cells }) => cells);
  const before = digest(lent);
  const again = playStroke(first, first.hole.tee, stroke);
  expect([again.end, digest(lent)]).toEqual([end, before]);
  expect(again.trace()).toEqual(trace(first, first.hole.tee, stroke));
});
