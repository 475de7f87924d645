import { expect, test } from 'vitest';
import { byPad, rigWorld } from '../app/hands.ts';
import { editing } from './editor-rig.ts';
import { LANE } from './fixtures.ts';

test('a pad alone adds from any shelf, changes a setting, and asks for the best line', async () => {
  const rig = await editing(LANE);
  const world = rigWorld(rig);
  const { choose } = byPad(world);
  async function tap(...buttons) {
    for (const button of buttons) await world.tap(button);
  }
  await tap('x', 'rb', 'rb');
  await choose('Ferry', 'right');
  await tap('a');
  await choose('Start');
  await tap('b', 'rb', 'rb', 'up', 'x', 'down', 'right', 'a', 'rb', 'a', 'x', 'lb', 'right', 'a');
  expect(rig.draft()).toMatchObject({
    cups: [expect.anything()],
    pieces: [{ kind: 'ferry', phase: 60, to: [107, 96] }, { kind: 'ornament' }],
  });
  await tap('b');
  await choose('Best line');
  expect(rig.said()).toMatch(/^Best line, \d/);
});
