import { expect, test } from 'vitest';
import { SPACE } from '../../holes/space.ts';
import { terrainOn } from '../../renderer/minigolf/terrain.ts';
import { land } from '../../renderer/minigolf/trace.ts';

test('the big dish gathers in the strokes that pass its receiver, on either side', () => {
  const dish = SPACE.holes.find(({ name }) => name === 'Big Dish');
  const terrain = terrainOn(SPACE, dish);
  const misses = (angle) =>
    land(terrain, dish.tee, { angle, power: 5, tick: 0 }).outcome !== 'holed';
  expect([177, 202, 203, 204, 205, 206].filter(misses)).toEqual([]);
});
