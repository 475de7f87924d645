import { test, vi } from 'vitest';
import { bundled } from '../holes/bundled.ts';
import { digest, expectPinned } from './pin.ts';

const { LONG_NAMES, tour } = bundled(['tests/renderer/app/rig.ts', 'tests/renderer/app/tour.ts']);

// Some screens show a date.
vi.stubEnv('TZ', 'UTC');

test.for([
  ['one-player', ['Al']],
  ['eight-players', LONG_NAMES],
])('every screen of the %s tour looks as it did', async ([name, names]) => {
  const lines = [];
  await tour(names, (screen, draw) => lines.push(`${digest([draw()])} ${screen}`));
  await expectPinned(lines, `tour-${name}`);
});
