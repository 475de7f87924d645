import { describe, expect, test } from 'vitest';
import { cardHtml } from '../../../electron/export/card-html.ts';
import { suggestName } from '../../../electron/export/file-name.ts';
import { renderCard } from '../../../electron/export/render-card.ts';
import { ANN, BEN, courseOf, finished } from '../store/fixtures.ts';

const exported = (round, format) => Buffer.from(renderCard(round, format).value).toString();
const withBenOn = (headStart, changes = {}) =>
  finished({
    version: 2,
    players: [
      { ...ANN, headStart: 0 },
      { ...BEN, headStart },
    ],
    ...changes,
  });

describe('with head starts', () => {
  const round = withBenOn(20);

  test('the spreadsheet gains two columns after its own', () => {
    expect(exported(round, 'csv').split('\r\n').slice(0, 4)).toEqual([
      '\ufeffPlayer,1,2,3,Total,To par,Head start,Net',
      'Par,3,3,3,9,,,',
      'Ann,1,2,3,6,-3,0,6',
      'Ben,4,3,4,11,2,6,5',
    ]);
  });

  test('the data, the text and the page have both totals', () => {
    expect(JSON.parse(exported(round, 'json'))).toMatchObject({
      version: 1,
      winners: ['Ben'],
      players: [
        { total: 6, net: 6 },
        { total: 11, toPar: 2, headStart: { perHole: 2, strokes: 6 }, net: 5 },
      ],
    });
    expect(exported(round, 'txt')).toMatch(
      /Ben +4 +3 +4 +11 +\+2 +6 +5\n\nWinner: Ben \(11 strokes, net 5\)/,
    );
    expect(cardHtml(round)).toMatch(/>11<.*>\+2<.*>-6<.*>5</);
  });

  test('both tables of a page have the same columns, so that their holes line up', () => {
    const course = courseOf(Array(36).fill(3));
    const page = cardHtml(withBenOn(10, { course, scores: Array(2).fill(Array(36).fill(4)) }));
    const sumsIn = (row) => Array.from(row.matchAll(/"sum">([^<]*)/g), ([, figure]) => figure);
    expect(page.match(/<tr>(?:(?!<tr).)*>Ben<.*?<\/tr>/gs).map(sumsIn)).toEqual([
      ['72', '+18', '-18', '54'],
      ['144', '+36', '-36', '108'],
    ]);
  });

  test('a tie gives only the total that is shared', () => {
    expect(exported(withBenOn(17), 'txt')).toContain('Winners: Ann and Ben (net 6)');
  });

  test.for(['csv', 'txt', 'json', 'png'])('of 0 for all, the %s is the plain one', (format) => {
    expect(renderCard(withBenOn(0), format)).toEqual(renderCard(finished(), format));
  });
});

test('One team has a result against par, and no winner', () => {
  const round = withBenOn(20, { mode: 'team', scores: Array(2).fill([1, 3, 4]) });
  const { mode, winners, team, players } = JSON.parse(exported(round, 'json'));
  expect([mode, winners, team.toPar]).toEqual(['team', [], -1]);
  expect(players.map(({ total, net }) => [total, net])).toEqual(Array(2).fill([8, undefined]));
  expect(exported(round, 'txt')).toMatch(/One team.*The team beat par: Ann and Ben \(8 strokes/s);
  expect(cardHtml(round).match(/<td><span class="ace">/g)).toHaveLength(1);
});

describe.for([
  ['1983', { game: 'links', house: { year: 1983 } }],
  ['1989', { house: { year: 1989 } }],
])('under %s rules', ([year, changes]) => {
  const round = withBenOn(20, changes);

  test('the data, the text and the page say so', () => {
    expect(JSON.parse(exported(round, 'json'))).toMatchObject({ version: 1, houseRules: year });
    expect(exported(round, 'txt')).toContain(`Back Yard\n${year} rules\n4 July 2026`);
    expect(cardHtml(round)).toContain(`<p>${year} rules · 4 July 2026</p>`);
  });

  test('the spreadsheet is the plain one', () => {
    expect(exported(round, 'csv')).toBe(exported(withBenOn(20), 'csv'));
  });
});

test('a knock into the cup is noted by its hole, and is not marked as a hole in one', () => {
  const knockedIn = [{ seat: 0, hole: 0 }];
  const round = finished({ version: 2, mode: 'knocks', knockedIn, holeNumbers: [12, 3, 7] });
  expect(JSON.parse(exported(round, 'json')).players[0].knockedIn).toEqual([12]);
  expect(exported(round, 'txt')).toMatch(
    /Bumper balls.*Hole +12 +3 +7.*Knocked into the cup: Ann/s,
  );
  expect(cardHtml(round)).not.toContain('<td><span class="ace">');
});

test.for([
  [{ firstHole: 4 }, 'Back Yard holes 4-6'],
  [{ holeNumbers: [12, 3, 4] }, 'Back Yard holes 12, 3-4'],
  [{ firstHole: 16, course: courseOf([3, 3, 3], 'x'.repeat(99)) }, 'xx holes 16-18'],
])('the file for %j is named by its holes', ([changes, ending]) => {
  expect(suggestName(finished(changes), 'csv')).toMatch(new RegExp(`${ending}\\.csv$`));
});
