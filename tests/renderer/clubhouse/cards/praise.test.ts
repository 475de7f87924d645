import { expect, test } from 'vitest';
import { praise } from '../../../../renderer/clubhouse/cards/praise.ts';
import { scorecardOf } from '../../../../renderer/core/scorecard.ts';
import { finished } from '../../../electron/store/fixtures.ts';

test.for([
  [[1, 7, 7], 'A hole in one!'],
  [[2, 2, 3], '2 under par!'],
  [[2, 7, 7], 'Beat par on 1 hole!'],
  [[7, 7, 4], 'Best of all on hole 3!'],
  [[3, 3, 7], 'Made par on 2 holes!'],
  [[7, 7, 6], 'A strong second half!'],
  [[7, 7, 7], 'Played 3 holes!'],
  [[null, null, null], 'Came along to play!'],
])('scores of %j earn "%s"', ([scores, words]) => {
  const card = scorecardOf(finished({ scores: [scores, [3, 3, 5]] }));
  expect(praise(card, card.players[0])).toBe(words);
});
