import { expect, test } from 'vitest';
import { OFFERS, SHELVES } from '../../../renderer/editor/edits/add-and-remove.ts';
import { SHELF_GRID, SHELF_LAYOUT } from '../../../renderer/editor/screens/shelves.ts';
import { editing } from './editor-rig.ts';
import { LANE } from './fixtures.ts';

test.each(SHELVES)('the shelf %s has room for all that is on it', (name) => {
  const { length } = OFFERS.filter(({ shelf }) => shelf === name);
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThanOrEqual(SHELF_GRID.columns * SHELF_GRID.rows);
});

test('the arrows alone reach every tile', () => {
  const reached = new Set([0]);
  for (const cursor of reached) {
    for (const way of ['left', 'right', 'up', 'down'])
      reached.add(SHELF_LAYOUT.moved(OFFERS.length, cursor, way) ?? cursor);
  }
  expect(reached).toEqual(new Set(OFFERS.keys()));
});

test('a shelf is opened by its tab or by the page keys', async () => {
  const rig = await editing(LANE);
  await rig.press('a', 'PageUp');
  expect(rig.said()).toMatch(/^Hole\. Floor/);
  await rig.click([120, 25]);
  expect(rig.said()).toMatch(/^Ground\. Sand/);
  await rig.click([120, 60]);
  expect(rig.draft().pieces).toMatchObject([{ kind: 'water' }]);
});
