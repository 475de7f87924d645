import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { CLASSIC } from '../../holes/classic.ts';
import { advance } from '../../renderer/core/advance.ts';
import { between, createRandom, pick } from '../../renderer/core/random.ts';
import { startRound } from '../../renderer/core/start-round.ts';
import { lieOf, MINIGOLF } from '../../renderer/minigolf/referee.ts';
import { steady } from '../../renderer/minigolf/solver/golfers.ts';
import { sized } from '../soak.ts';
import { keysToAim } from './support/family.ts';
import { family, freshFolder, launchElectron } from './support/index.ts';

const KILLS = Number(process.env.MINIGOLF_KILLS ?? sized(12, 200));
const PLAYERS = ['Ann', 'Ben'];
/** Milliseconds from the key to the kill: mostly while the stroke is being written, else later. */
const WINDOWS = [10, 30, 100, 1500];

const threeHolesFrom = (firstHole) =>
  startRound({
    game: 'minigolf',
    rules: MINIGOLF.rules,
    course: { ...CLASSIC, holes: CLASSIC.holes.slice(firstHole - 1, firstHole + 2) },
    firstHole,
    players: PLAYERS.map((name) => ({ name })),
  });

const progressOf = ({ actions, scores, turn }) => ({ actions, scores, turn });
const strokesIn = (rounds) => rounds.flatMap(({ actions }) => actions).length;

/** Runs in the page. Every round that the game has, the oldest first. */
async function roundsKept() {
  const finished = [];
  for (let total = 1; finished.length < total; ) {
    const { value: page } = await bridge.listHistory({ offset: finished.length, count: 10 });
    for (const { id } of page.cards) finished.unshift((await bridge.loadRound(id)).value);
    total = page.total;
  }
  return [...finished, ...(await bridge.open()).unfinished];
}

test(
  `killed ${KILLS} times in play, the game reopens with at most the last stroke missing`,
  async ({ annotate }) => {
    const home = freshFolder();
    const random = createRandom(1989);
    /** The rounds as they should be, with the latest stroke and without it. */
    let rounds = [];
    let roundsBefore = [];
    let newRound = threeHolesFrom(1);
    let strokesLost = 0;

    function planStroke() {
      const open = rounds.at(-1)?.turn ? rounds.at(-1) : undefined;
      const round = open ?? newRound;
      const { terrain, from } = lieOf(round, round.turn);
      const stroke = steady(terrain, from, random);
      roundsBefore = rounds;
      rounds = [
        ...rounds.filter((other) => other !== open),
        advance(round, { type: 'stroke', ...stroke }, MINIGOLF),
      ];
      return stroke;
    }

    async function reopen() {
      const game = await launchElectron(home);
      const kept = await game.peek(roundsKept);
      if (strokesIn(kept) < strokesIn(rounds)) {
        rounds = roundsBefore;
        strokesLost++;
      }
      expect(kept.map(progressOf)).toEqual(rounds.map(progressOf));
      for (const words of await game.heard()) expect(words).not.toMatch(/damaged|Could not/);
      // A kill between a file and its spare may leave something to say.
      while (!(await game.said()).startsWith('Mini Golf 1000')) await game.keyboard.press('Enter');
      return game;
    }

    async function goToTurn(us) {
      const open = rounds.at(-1)?.turn ? rounds.at(-1) : undefined;
      const turn = await (open ? us.continueRound() : us.startRound());
      // Which three are next is a setting, and a kill may have come before it was saved.
      if (!open) newRound = threeHolesFrom(turn.hole);
      const { firstHole, turn: due } = open ?? newRound;
      expect(turn).toMatchObject({
        hole: firstHole + due.hole,
        name: PLAYERS[due.seat],
        stroke: due.strokes + 1,
      });
      return turn;
    }

    const first = await launchElectron(home);
    await family(first).startRound({ players: PLAYERS, holes: 3 });
    await first.close();

    for (let kill = 0; kill < KILLS; kill++) {
      const game = await reopen();
      const us = family(game);
      let turn = await goToTurn(us);
      for (let more = between(random, 0, 2); turn && more > 0; more--) {
        await us.play(turn, planStroke());
        turn = await us.nextTurn();
      }
      if (turn) {
        const { angle, power } = planStroke();
        await us.press(...keysToAim(turn.aim, angle));
        // The key may or may not arrive before the end.
        us.press(`${power}`).catch(() => undefined);
      }
      await delay(between(random, 0, pick(random, WINDOWS)));
      await game.kill();
    }
    await goToTurn(family(await reopen()));
    expect(strokesIn(rounds)).toBeGreaterThan(KILLS / 2);
    await annotate(
      `${strokesIn(rounds)} strokes kept in ${rounds.length} rounds; ${strokesLost} kills took the last`,
    );
  },
  120_000 + KILLS * 30_000,
);
