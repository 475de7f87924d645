import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lookUp } from '../../renderer/minigolf/catalogue.ts';
import { bestStroke } from '../../renderer/minigolf/solver/best-stroke.ts';
import { terrainOf } from '../../renderer/minigolf/terrain.ts';
import { land } from '../../renderer/minigolf/trace.ts';
import { keysToAim, TURN, turnIn } from './support/family.ts';
import { family, freshFolder, SHELLS } from './support/index.ts';
import { differences } from './support/pictures.ts';

const HOLES = [0, 1, 2].map(lookUp('1989').holeAt);
const YELLOW = 'ffff55';
const A_TAP = { angle: 90, power: 1, tick: 0 };
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test('two play three holes of the 1989 game, from the question to the exported card', async () => {
    const home = freshFolder();
    let game = await launch(home);
    let us = family(game);
    await us.choose('Players', 'New player');
    await game.keyboard.type('Ann');
    await us.answerTo('Enter');
    while (!/^Mini Golf 1000/.test(await us.answerTo('Escape')));

    expect(await us.choose('The 1989 game', 'Play')).toMatch(/How many players/);
    for (const [text, next] of [
      ['2', /player 1/],
      ['ann', /player 2/],
      ['Gran', TURN],
    ]) {
      await game.keyboard.type(text);
      await us.answerTo('Enter', next);
    }

    async function restart(turn) {
      const before = await game.picture();
      await game.close();
      game = await launch(home);
      us = family(game);
      expect(await us.continueRound()).toEqual(turn);
      expect(differences(await game.picture(), before)).toEqual([]);
    }

    // Nothing is pressed between strokes: the game goes on by itself. Gran wastes a stroke a hole.
    const counted = { Ann: [0, 0, 0], Gran: [0, 0, 0] };
    let turn = turnIn(await game.said());
    for (let ball = null; turn.hole <= HOLES.length; turn = turnIn(await game.hurryTo(TURN))) {
      const { name, hole, stroke, aim } = turn;
      if (name === 'Gran' && hole === 2 && stroke === 2) await restart(turn);
      const terrain = terrainOf(HOLES[hole - 1], 'plain');
      const from = stroke === 1 ? terrain.hole.tee : ball;
      expect((await game.picture())[from[1]][from[0]]).toBe(YELLOW);
      const played = name === 'Gran' && stroke === 1 ? A_TAP : bestStroke(terrain, from);
      const { x, y } = land(terrain, from, played);
      ball = [x, y];
      await us.press(...keysToAim(aim, played.angle), `${played.power}`);
      counted[name][hole - 1]++;
    }
    const pars = HOLES.map(({ par }) => par);
    expect(await game.heard()).toContainEqual(
      expect.stringMatching(`^Scores after hole 3. Par so far is ${sum(pars)}.`),
    );

    await us.answerTo('Escape', /^Paused/);
    expect(await us.choose('Finish here', 'Finish')).toMatch(
      `Congratulations, Ann! You have the lowest score, ${sum(counted.Ann)}.`,
    );
    await us.answerTo('Space', /^Scorecard.*1989 rules/);
    const path = join(freshFolder(), 'card.csv');
    await us.exportAs('Spreadsheet', path);
    const rows = readFileSync(path, 'utf8').split('\r\n');
    const unplayed = ','.repeat(15);
    expect(rows.slice(2, 4)).toEqual(
      Object.entries(counted).map(
        ([name, row]) => `${name},${row}${unplayed},${sum(row)},${sum(row) - sum(pars)}`,
      ),
    );

    await us.choose('Title');
    expect(await us.choose('Album and cards', 'Scorecards')).toMatch(/1989/);
    expect(game.errors).toEqual([]);
  });
});
