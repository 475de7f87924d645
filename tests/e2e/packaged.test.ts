import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshFolder } from './support/index.ts';
import { launchPackaged } from './support/launch-packaged.ts';
import { SAMPLE_ROUND } from './support/sample-round.ts';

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

test('the packaged game is fused, takes real keys and saves through the native dialog', async () => {
  const path = join(freshFolder(), 'card.csv');
  const game = await launchPackaged(freshFolder());
  expect(fusesOf(game.program)).toEqual({
    runAsNode: '0',
    nodeOptions: '0',
    inspect: '0',
    onlyAsar: '1',
  });
  await game.hear(/Mini Golf 1000/);

  const before = await game.screenshot();
  await game.press('Down');
  await expect
    .poll(async () => (await game.screenshot()).equals(before), { timeout: 15_000 })
    .toBe(false);

  const request = { round: SAMPLE_ROUND, format: 'csv', glyphs: {} };
  await game.saveAs(path, () => game.page.evaluate((it) => void bridge.exportCard(it), request));
  await expect.poll(() => existsSync(path), { timeout: 15_000 }).toBe(true);
  expect(readFileSync(path, 'utf8')).toContain('Zoë,3,3,1');
  await game.close();
});
