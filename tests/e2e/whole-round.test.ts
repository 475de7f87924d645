import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../../holes/classic.ts';
import { bestStroke } from '../../renderer/minigolf/solver/best-stroke.ts';
import { terrainOf } from '../../renderer/minigolf/terrain.ts';
import { land } from '../../renderer/minigolf/trace.ts';
import { family, freshFolder, SHELLS } from './support/index.ts';
import { differences } from './support/pictures.ts';

const LIMIT = 7;
const YELLOW = 'ffff55';
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test('two play eighteen holes by keys, quit in mid-hole, finish and export', async () => {
    const home = freshFolder();
    const counted = { Ann: Array(18).fill(0), Ben: Array(18).fill(0) };
    let game = await launch(home);
    let us = family(game);
    let ball = null;
    let hasRestarted = false;

    /** Ann aims for herself, and knows where each stroke must end. */
    async function playForAnn(turn) {
      const hole = CLASSIC.holes[turn.hole - 1];
      const terrain = terrainOf(hole, 'plain');
      const from = turn.stroke === 1 ? hole.tee : ball;
      expect((await game.picture())[from[1]][from[0]]).toBe(YELLOW);
      const stroke = bestStroke(terrain, from);
      const { x, y, outcome } = land(terrain, from, stroke);
      ball = [x, y];
      const words = await us.play(turn, stroke);
      expect(words[0] === 'In the cup.', `hole ${turn.hole}`).toBe(outcome === 'holed');
      return words;
    }

    async function restart(turn) {
      const before = await game.picture();
      expect(game.errors).toEqual([]);
      await game.close();
      game = await launch(home);
      us = family(game);
      expect(await us.continueRound()).toEqual(turn);
      expect(differences(await game.picture(), before)).toEqual([]);
      hasRestarted = true;
    }

    let turn = await us.startRound({ players: ['Ann', 'Ben'], holes: 18 });
    for (; turn; turn = await us.nextTurn()) {
      const { name, hole, stroke } = turn;
      const row = counted[name];
      expect(stroke).toBe(row[hole - 1] + 1);
      if (!hasRestarted && hole > 6 && name === 'Ann' && stroke > 1) await restart(turn);
      const words = await (name === 'Ann' ? playForAnn(turn) : us.playAsCaddieSays());
      row[hole - 1] = Math.min(stroke + (words[0].includes('extra stroke') ? 1 : 0), LIMIT);
    }
    expect(hasRestarted).toBe(true);

    const path = join(freshFolder(), 'card.csv');
    await us.skipToCard();
    expect(await us.exportAs('Spreadsheet', path)).toMatch(/\.csv$/);
    const pars = CLASSIC.holes.map(({ par }) => par);
    expect(readFileSync(path, 'utf8').split('\r\n')).toEqual([
      `\ufeffPlayer,${pars.map((_, index) => index + 1)},Total,To par`,
      `Par,${pars},${sum(pars)},`,
      ...Object.entries(counted).map(
        ([name, row]) => `${name},${row},${sum(row)},${sum(row) - sum(pars)}`,
      ),
      '',
    ]);
    expect(game.errors).toEqual([]);
  });
});
