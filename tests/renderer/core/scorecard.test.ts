import { expect, test } from 'vitest';
import { scorecardOf } from '../../../renderer/core/scorecard.ts';
import { finished } from '../../electron/store/fixtures.ts';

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

test("a team's line comes after the players', and only in a team game", () => {
  const namesOn = (round) => scorecardOf(round).lines.map(({ name }) => name);
  expect(namesOn(finished())).toEqual(['Ann', 'Ben']);
  expect(namesOn(finished({ house: { team: true } }))).toEqual(['Ann', 'Ben', 'Best ball']);
});
