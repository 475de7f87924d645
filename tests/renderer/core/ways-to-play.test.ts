import { expect, test } from 'vitest';
import { scorecardOf } from '../../../renderer/core/scorecard.ts';
import { ANN, finished, underWay } from '../../electron/store/fixtures.ts';
import { fresh, played, SINK, TAP } from './rounds.ts';

const leaders = (round) => scorecardOf(round).leaders.map(({ name }) => name);

test.for([false, true])('with team: %s, each player holes out before the next', (team) => {
  const players = [{ name: 'Ann' }, { name: 'Ben', late: true }, { name: 'Cy' }];
  const round = fresh({ players, house: { limit: 7, lipOut: false, team } });
  const strokes = [TAP, SINK, TAP, SINK];
  const turns = [0, 1, 2, 3, 4].map((count) => played(round, ...strokes.slice(0, count)).turn);
  expect(turns.map(({ hole, seat }) => `${hole}:${seat}`)).toEqual([
    '0:0',
    '0:0',
    '0:2',
    '0:2',
    '1:0',
  ]);
});

test('all who tie lead, leaving early wins nothing, and nobody leads at the first tee', () => {
  expect(
    leaders(
      finished({
        scores: [
          [2, 3, 4],
          [3, 3, 3],
        ],
      }),
    ),
  ).toEqual(['Ann', 'Ben']);
  expect(
    leaders(
      finished({
        scores: [
          [1, null, null],
          [7, 7, 7],
        ],
      }),
    ),
  ).toEqual(['Ben']);
  expect(leaders(underWay())).toEqual([]);
});

test("a rival's ball is not the family's best ball", () => {
  const players = [ANN, { name: 'Robo', rival: 'strong' }];
  const round = finished({
    players,
    scores: [
      [4, 4, null],
      [1, 1, 1],
    ],
    house: { team: true },
  });
  expect(scorecardOf(round).team).toMatchObject({ scores: [4, 4, null], toPar: 2 });
});
