import { expect, test } from 'vitest';
import { scorecardOf } from '../../../renderer/core/scorecard.ts';
import { ANN, finished, underWay } from '../../electron/store/fixtures.ts';

const leaders = (round) => scorecardOf(round).leaders.map(({ name }) => name);

test('a hole not finished counts neither in the total nor against par', () => {
  const [ann] = scorecardOf(
    finished({
      scores: [
        [2, null, 5],
        [3, 3, 3],
      ],
    }),
  ).players;
  expect(ann).toMatchObject({ total: 7, toPar: 1, played: 2 });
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
