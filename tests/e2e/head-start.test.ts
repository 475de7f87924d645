import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ANN, BEN, finished, putFiles, rosterOf } from '../electron/store/fixtures.ts';
import { TURN, turnIn } from './support/family.ts';
import { family, freshFolder, SHELLS } from './support/index.ts';

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test("last time's card earns a head start, which is shown, played and exported", async () => {
    const home = freshFolder();
    const lastTime = finished({ scores: [Array(3).fill(3), Array(3).fill(7)] });
    putFiles(home, {
      'roster.json': rosterOf(ANN, BEN),
      'history/round-1.json': lastTime,
      'history/round-1.json.bak': lastTime,
      'settings.json': {
        format: 'minigolf-1000/settings',
        version: 1,
        players: ['ann', 'ben'],
        holes: 3,
      },
    });
    const game = await launch(home);
    const us = family(game);
    await us.choose('Play mini golf');
    await us.set('Head start', 'On');
    await us.find('Start');
    expect(await us.answerTo('Enter', /^Head starts/)).toContain('Ann: None. Ben: 2.0 a hole.');
    let turn = turnIn(await us.answerTo('Enter', TURN));
    for (; turn; turn = await us.nextTurn()) await us.playAsCaddieSays();
    await us.skipToCard();

    const path = join(freshFolder(), 'card.json');
    await us.exportAs('Card as data', path);
    const { winners, players } = JSON.parse(readFileSync(path, 'utf8'));
    expect(players.map(({ total, net }) => total - net)).toEqual([0, 6]);
    expect(winners).toEqual(['Ben']);
    expect(game.errors).toEqual([]);
  });
});
