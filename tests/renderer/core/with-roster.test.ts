import { expect, test } from 'vitest';
import { withRoster } from '../../../renderer/core/with-roster.ts';
import { RIVALS } from '../../../renderer/ui/set-up.ts';
import { ANN, BEN, finished, rosterOf } from '../../electron/store/fixtures.ts';

const roundOf = (players) =>
  finished({ version: 2, players, scores: players.map(() => [3, 3, 3]) });

test('a round that is right already is left as it is', () => {
  const round = roundOf([ANN, { name: 'Guest' }]);
  expect(withRoster(round, rosterOf(ANN, BEN))).toBe(round);
});

test("names and looks follow the roster, and the first tee's help does not", () => {
  const now = { ...ANN, name: 'Annie', badge: 'owl', colour: 9 };
  const { players } = withRoster(roundOf([ANN, BEN]), rosterOf({ ...now, help: 'lots' }));
  expect(players).toEqual([now, BEN]);
});

test('in a clash, whoever is not in the roster gives way', () => {
  const now = { ...ANN, name: 'Bartholomew👩‍👩‍👧' };
  const { players } = withRoster(roundOf([{ ...now, id: 'gone' }, now]), rosterOf(now));
  expect(players).toEqual([{ ...now, id: 'gone', name: 'Bartholome 2', badge: 'frog' }, now]);
});

test('ten who are all alike are all told apart, for good', () => {
  const alike = Array.from({ length: 10 }, (_, index) => ({ ...ANN, id: `p${index}` }));
  const round = withRoster(roundOf(alike), rosterOf(...alike));
  expect(new Set(round.players.map(({ name }) => name)).size).toBe(10);
  expect(new Set(round.players.map(({ badge, colour }) => badge + colour)).size).toBe(10);
  expect(withRoster(round, rosterOf(...alike))).toBe(round);
});

test('balls that share the green have a colour each, and people keep theirs before rivals', () => {
  const people = [ANN, BEN].map((player) => ({ ...player, colour: 7 }));
  const plain = roundOf([...Object.values(RIVALS), ...people]);
  const round = withRoster({ ...plain, mode: 'together' }, rosterOf(...people));
  expect(round.players.map(({ colour }) => colour)).toEqual([12, 10, 14, 7, 13]);
  expect(withRoster(round, rosterOf(...people))).toBe(round);
  expect(withRoster(plain, rosterOf(...people))).toBe(plain);
});
