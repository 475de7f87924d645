import { describe, expect, test } from 'vitest';
import { freshFolder, SHELLS } from './support/index.ts';

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test('a still screen asks for no frames', async () => {
    const { peek, screenshot } = await launch(freshFolder());
    await screenshot();
    const requests = await peek(async () => {
      const nextFrame = requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => {
        count++;
        return nextFrame(callback);
      };
      for (let frame = 0; frame < 30; frame++) await new Promise(nextFrame);
      return count;
    });
    expect(requests).toBe(0);
  });
});
