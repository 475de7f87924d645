import { expect, test } from 'vitest';
import { BIG_NINE } from '../../../../renderer/big-golf/rules/course.ts';
import { praiseFor } from '../../../../renderer/clubhouse/cards/praise.ts';
import { scorecardOf } from '../../../../renderer/core/scorecard.ts';
import { SHIPPED } from '../../../../renderer/minigolf/catalogue.ts';
import { sized } from '../../../soak.ts';
import { playersNamed } from '../../app/rig.ts';
import { simulatedRound } from '../simulated-round.ts';
import { isTrue } from './true-of-card.ts';

const ROUNDS = sized(3, 200);
const MODES = ['single', 'together', 'knocks', 'team'];

/** Every course and both games, in turn, over 3, 9 and 18 holes, and some with head starts. */
function setUpOf(index) {
  const isBig = index % 7 === 1;
  const whole = isBig ? BIG_NINE : SHIPPED[sized(0, index % SHIPPED.length)].course;
  const holes = whole.holes.slice(0, [3, 3, 3, 3, 9, 3, 9, 3, 3, 9, 18][index % 11]);
  return {
    game: isBig ? 'links' : 'minigolf',
    mode: isBig ? 'single' : MODES[index % 5],
    course: { ...whole, holes },
    players: playersNamed(['Ann', 'Ben', 'Cy', 'Di']).map((player, seat) => ({
      ...player,
      help: seat === 2 ? 'lots' : 'none',
      headStart: index % 3 === 2 ? 4 * seat : 0,
    })),
  };
}

test(`in ${ROUNDS} simulated rounds of four, no two players get the same praise`, () => {
  for (let index = 0; index < ROUNDS; index++) {
    const card = scorecardOf(simulatedRound(setUpOf(index), index));
    const praise = praiseFor(card);
    expect(new Set(praise.map(({ kind }) => kind)).size).toBe(4);
    expect(new Set(praise.map(({ words }) => words.replace(/\d+|s\b/g, ''))).size).toBe(4);
    expect(praise.filter(({ words, player }) => !isTrue(words, card, player))).toEqual([]);
  }
});
