import { join } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { freshFolder, SHELLS } from './support/index.ts';
import { playCrowdedRounds, playSeededRounds } from './support/seeded-rounds.ts';

const ROUNDS = 1000;
const CROWDED_ROUNDS = 100;

/** The source of a function that plays the rounds in a page. */
let inPage: string;
let inNode: { hash: number; happenings: string[] }[];

beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'support/seeded-rounds.ts')],
    bundle: true,
    minify: true,
    globalName: 'rounds',
    target: 'chrome114',
    write: false,
  });
  inPage = `() => { ${outputFiles[0].text}; return [rounds.playSeededRounds(${ROUNDS}, 1), rounds.playCrowdedRounds(${CROWDED_ROUNDS}, 1)]; }`;
  inNode = [playSeededRounds(ROUNDS, 1), playCrowdedRounds(CROWDED_ROUNDS, 1)];
});

test('the rounds meet every kind of piece, and their hash depends on the strokes', () => {
  const met = 'bounce bumper deck door pipeIn pipeOut rattle sand slope snatch splash wheel'.split(
    ' ',
  );
  expect(inNode.map(({ happenings }) => happenings)).toEqual([
    expect.arrayContaining(met),
    expect.arrayContaining([...met, 'knock']),
  ]);
  for (const play of [playSeededRounds, playCrowdedRounds])
    expect(play(2, 1).hash).not.toBe(play(2, 2).hash);
});

test.for(SHELLS)(
  `${ROUNDS} seeded rounds, and ${CROWDED_ROUNDS} of eight balls, put every ball where Node does, in $shell`,
  async ({ launch }) => {
    const game = await launch(freshFolder());
    expect(await game.peek(inPage)).toEqual(inNode);
  },
);
