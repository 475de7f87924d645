import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { family, freshFolder } from './support/index.ts';
import { launchOnDesktop } from './support/launch-on-desktop.ts';
import { packageGame } from './support/package-game.ts';

/** In Electron's program, this is followed by a version, a count, and a 0 or 1 for each fuse. */
const FUSE_SENTINEL = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';

function fusesOf(program) {
  const bytes = readFileSync(program);
  const start = bytes.indexOf(FUSE_SENTINEL) + FUSE_SENTINEL.length + 2;
  const [runAsNode, , nodeOptions, inspect, , onlyAsar] = bytes.toString(
    'latin1',
    start,
    start + 6,
  );
  return { runAsNode, nodeOptions, inspect, onlyAsar };
}

test('the packaged game is fused, plays a round by real keys and exports it through the native dialog', async () => {
  const folder = freshFolder();
  const game = await launchOnDesktop(freshFolder(), [await packageGame(freshFolder())]);
  expect(fusesOf(game.program)).toEqual({
    runAsNode: '0',
    nodeOptions: '0',
    inspect: '0',
    onlyAsar: '1',
  });

  const us = family(game);
  const counted = await us.playThreeHoles();
  await us.exportAs('Spreadsheet', join(folder, 'card'));
  expect(readdirSync(folder)).toEqual(['card.csv']);
  expect(readFileSync(join(folder, 'card.csv'), 'utf8')).toContain(`\r\nAnn,${counted},`);
  expect(game.errors).toEqual([]);
  await game.close();
});
