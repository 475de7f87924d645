import { describe, expect, test } from 'vitest';
import { family, freshFolder, SHELLS } from './support/index.ts';

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test('the title and a tee ask for no frames', async () => {
    const game = await launch(freshFolder());
    await game.screenshot();
    expect(await game.isStill()).toBe(true);
    await family(game).startRound({ players: ['Ann'] });
    // The caddie's answer, worked out ahead, costs one more frame.
    await expect.poll(game.isStill, { timeout: 30_000 }).toBe(true);
  });
});
