import { expect, test } from 'vitest';
import { DEEDS, factsOf } from '../../../../renderer/clubhouse/cards/deeds.ts';
import { praiseFor } from '../../../../renderer/clubhouse/cards/praise.ts';
import { standings } from '../../../../renderer/clubhouse/cards/standings.ts';
import { between, createRandom, pick } from '../../../../renderer/core/random.ts';
import { scorecardOf } from '../../../../renderer/core/scorecard.ts';
import { courseOf, finished } from '../../../electron/store/fixtures.ts';
import { sized } from '../../../soak.ts';
import { isTrue } from './true-of-card.ts';

const KINDS = Object.keys(DEEDS);

const cardOf = (scores, changes = {}) =>
  scorecardOf(
    finished({
      version: 2,
      players: scores.map((_, seat) => ({ name: `P${seat}` })),
      course: courseOf(scores[0].map(() => 3)),
      scores,
      ...changes,
    }),
  );
const wordsOn = (...card) => praiseFor(cardOf(...card)).map(({ words }) => words);

test.for([
  [[1, 7, 7], 'A hole in one!'],
  [[2, 2, 3], '2 under par!'],
  [[2, 7, 7], 'Beat par on 1 hole!'],
  [[7, 7, 4], 'Best of all on hole 3!'],
  [[7, 3, 7], 'Bounced back, hole 2!'],
  [[7, 7, 6], 'Stronger at the end!'],
  [[7, 6, 7], 'Shone most on hole 2!'],
  [[7, 7, 7], 'Played all 3 holes!'],
  [[null, null, null], 'Ready to tee off!'],
])('scores of %j earn "%s"', ([scores, words]) => {
  expect(wordsOn([scores, [3, 3, 5]])[0]).toBe(words);
});

test('of two with a hole in one, it is said of the one who has nothing else so fine', () => {
  const [steady, lucky] = [
    [1, 3, 3],
    [7, 1, 7],
  ];
  expect(wordsOn([steady, lucky])).toEqual(['2 under par!', 'A hole in one!']);
  expect(wordsOn([lucky, steady])).toEqual(['A hole in one!', '2 under par!']);
});

test('a knock into the cup is not praised as a hole in one', () => {
  const knocked = { mode: 'knocks', knockedIn: [{ seat: 0, hole: 0 }] };
  expect(wordsOn([[1, 7, 7]], knocked)).toEqual(['A lucky bump!']);
});

test('a round with a knock into the cup is not all their own work', () => {
  const isOwnWork = (changes) => {
    const card = cardOf([[4, 7, 7]], { mode: 'knocks', ...changes });
    return Boolean(DEEDS.ownWork.claim(factsOf(card, card.players[0])));
  };
  expect([{}, { knockedIn: [{ seat: 0, hole: 0 }] }].map(isOwnWork)).toEqual([true, false]);
});

test.for([[[7]], [[1]], [[3, 3, 3]], [[7, 7, 7]], [[null]]])(
  'eight who all score %j are told eight kinds of thing',
  ([scores]) => {
    const praise = praiseFor(cardOf(Array(8).fill(scores)));
    expect(new Set(praise.map(({ kind }) => kind)).size).toBe(8);
  },
);

/** Up to ten rows, with latecomers, leavers, head starts, knocks, and often the same scores. */
function anyCard(random) {
  const pars = Array.from({ length: pick(random, [1, 2, 3, 3, 9, 18]) }, () =>
    between(random, 2, 5),
  );
  const mode = pick(random, ['single', 'single', 'knocks', 'team']);
  const [least, most] = pick(random, [
    [1, 7],
    [2, 4],
    [6, 7],
    [7, 7],
  ]);
  const anyScores = () => pars.map(() => between(random, least, most));
  const common = (mode === 'team' || random() < 0.2) && anyScores();
  const hasStarts = random() < 0.3;
  const rows = Array.from({ length: between(random, 1, 10) }, (_, seat) => {
    const from = seat < 8 && random() < 0.2 ? between(random, 0, pars.length) : 0;
    const to = from === 0 && (seat >= 8 || random() < 0.1) ? between(random, 1, pars.length) : 99;
    return (common || anyScores()).map((score, hole) => (hole >= from && hole < to ? score : null));
  });
  const some = (share, make) =>
    rows.flatMap((row, seat) => (random() < share ? make(row, seat) : []));
  return cardOf(rows, {
    mode,
    course: courseOf(pars),
    firstHole: pick(random, [1, 10]),
    players: rows.map((_, seat) => ({
      name: `P${seat}`,
      headStart: hasStarts ? between(random, 0, 20) : 0,
    })),
    marks: some(0.3, (_, seat) => ({ seat, mark: pick(random, ['help', 'undo', 'caddie']) })),
    knockedIn: some(mode === 'knocks' ? 0.2 : 0, (row, seat) => (row[0] ? { seat, hole: 0 } : [])),
  });
}

test('on any card, praise is true, of different kinds, and the finest that is left', () => {
  const random = createRandom(15);
  const said = new Set();
  for (let trial = 0; trial < sized(150, 20_000); trial++) {
    const card = anyCard(random);
    const praise = praiseFor(card);
    const kinds = praise.map(({ kind }) => kind);
    const faults = praise.filter(({ player, kind, words, picture }) => {
      const facts = factsOf(card, player);
      const earned = KINDS.filter((each) => DEEDS[each].claim(facts));
      const all = earned.map((each) => DEEDS[each].claim(facts)[0]);
      for (const each of earned) said.add(each);
      return (
        !all.includes(words) ||
        all.some((each) => each.length > 23 || !isTrue(each, card, player)) ||
        earned.slice(0, earned.indexOf(kind)).some((finer) => !kinds.includes(finer)) ||
        !/^([0-9a-f.]{8},){8}$/.test(`${picture},`)
      );
    });
    expect(faults).toEqual([]);
    expect(praise.map(({ player }) => player)).toEqual(card.players);
    expect(new Set(kinds).size).toBe(card.players.length);
    const first = standings(card).filter(({ place }) => place === 1);
    if (card.leaders.length > 0) expect(first.map(({ player }) => player)).toEqual(card.leaders);
  }
  expect(KINDS.filter((kind) => !said.has(kind))).toEqual([]);
});

test('each kind has a picture of its own', () => {
  const [player] = cardOf([[3]]).players;
  expect(new Set(KINDS.map((kind) => `${DEEDS[kind].picture(player)}`)).size).toBe(KINDS.length);
});
