import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { family, freshFolder, SHELLS } from './support/index.ts';

const RELEASED = new URL('../samples/released/history-home', import.meta.url);

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test('a released folder shows its stars at first start, and its best strokes can be watched', async () => {
    const home = freshFolder();
    cpSync(RELEASED, home, { recursive: true });
    const game = await launch(home);
    const us = family(game);
    const opened = await us.choose('Album and cards', 'Albums');
    if (opened.startsWith('Whose album')) await us.choose('Ann');
    await expect
      .poll(() => us.answerTo('c'), { timeout: 30_000 })
      .toMatch(/^Classic\. 9 of 54 stars, Finish/);
    expect(await us.answerTo('t')).toMatch(/^The Big Nine\. 18 of 27 stars/);

    await us.press('c');
    expect(await us.answerTo('ArrowDown')).toMatch(/^1\. First Putt, 3 stars/);
    expect(await game.isStill()).toBe(true);
    expect(await us.answerTo('Enter')).toMatch(/^Replay/);
    expect(game.errors).toEqual([]);
  });

  test('a first hole is cheered, and its holder is named at the next tee', async () => {
    const game = await launch(freshFolder());
    const us = family(game);
    await us.startRound({ players: ['Ann', 'Ben'] });
    while (!/ took /.test((await us.playAsCaddieSays()).at(-1)));
    await expect
      .poll(() => game.peek(() => cheered.join()), { timeout: 30_000 })
      .toMatch(/stickers? for Ann: In the cup/);
    await us.nextTurn();
    expect(await game.said()).toMatch(/Ben to play .* Ann holds this hole with \d/);
  });
});
