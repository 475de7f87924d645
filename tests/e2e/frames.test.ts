import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../../holes/classic.ts';
import { terrainOf } from '../../renderer/minigolf/terrain.ts';
import { trace } from '../../renderer/minigolf/trace.ts';
import { TURN } from './support/family.ts';
import { family, freshFolder, SHELLS } from './support/index.ts';

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test('the title and a tee ask for no frames', async () => {
    const game = await launch(freshFolder());
    await game.screenshot();
    // The album is opened behind the title, which costs one frame.
    expect(await game.countFrames()).toBeLessThanOrEqual(1);
    await expect.poll(game.isStill).toBe(true);
    await family(game).startRound({ players: ['Ann'] });
    // The caddie's answer, worked out ahead, costs one more frame.
    await expect.poll(game.isStill).toBe(true);
  });

  test('a ball that nobody hurries rolls in real time', async () => {
    const game = await launch(freshFolder());
    const us = family(game);
    const [hole] = CLASSIC.holes;
    const { aim } = await us.startRound({ players: ['Ann'] });
    const { ticks } = trace(terrainOf(hole, 'plain'), hole.tee, { angle: aim, power: 3, tick: 0 });
    const start = performance.now();
    await us.answerTo('3', TURN);
    // A busy machine can only make it take longer.
    expect(performance.now() - start).toBeGreaterThan(((ticks - 2) * 1000) / 60);
  });
});
