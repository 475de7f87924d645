import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { cardHtml } from '../../../electron/export/card-html.ts';
import { renderCard } from '../../../electron/export/render-card.ts';
import { explain } from '../../../renderer/core/explain.ts';
import { ANN, AWKWARD_NAMES, BEN, courseOf, finished, underWay } from '../store/fixtures.ts';

const textOf = (round, format) => Buffer.from(renderCard(round, format, {}).value).toString();
const wonBy = (name) => finished({ players: [{ name }, BEN] });

const TEAM_GAME = finished({
  players: [
    { ...ANN, help: 'lots' },
    { ...BEN, name: '민준' },
  ],
  scores: [
    [2, 2, 2],
    [1, 7, null],
  ],
  marks: [
    { seat: 0, mark: 'undo' },
    { seat: 1, mark: 'undo' },
    { seat: 1, mark: 'caddie' },
  ],
  house: { team: true },
});

describe('CSV', () => {
  test('has a BOM, CRLF, empty cells for holes not finished, and no team', () => {
    expect(textOf(TEAM_GAME, 'csv').split('\r\n')).toEqual([
      '\ufeffPlayer,1,2,3,Total,To par',
      'Par,3,3,3,9,',
      'Ann,2,2,2,6,-3',
      '민준,1,7,,8,2',
      '',
    ]);
  });

  test.each([
    ['Δήμητρα', 'Δήμητρα'],
    ['Bo 👩‍👩‍👧', 'Bo 👩‍👩‍👧'],
    ["O'Neil, Jr.", `"O'Neil, Jr."`],
    ['"Ace"', '"""Ace"""'],
    ['=1+1', "'=1+1"],
    [' =1+1', "' =1+1"],
    ['＝1+1', "'＝1+1"],
    ['-Max-', "'-Max-"],
    ['+Al', "'+Al"],
    ['@Al', "'@Al"],
  ])('writes %s as %s', (name, cell) => {
    expect(textOf(wonBy(name), 'csv').split('\r\n')[2]).toBe(`${cell},1,2,3,6,-3`);
  });
});

describe('text', () => {
  test('lines up, wide letters too', () => {
    expect(textOf(TEAM_GAME, 'txt')).toBe(`Mini Golf 1000
Back Yard
4 July 2026

Hole        1  2  3  Total  To par
Par         3  3  3      9
Ann         2  2  2      6      -3
민준        1  7  -      8      +2
Best ball   1  2  2      5      -4

Winner: Ann (6 strokes, -3 to par)
Had help: Ann
Used undo: Ann and 민준
Asked the caddie: 민준
`);
  });

  test('breaks a long course into tables, with the totals on the last', () => {
    const pars = Array(20).fill(3);
    const text = textOf(finished({ course: courseOf(pars), scores: [pars, pars] }), 'txt');
    expect(text.match(/^Hole.*/gm)).toEqual([
      expect.stringMatching(/ 17 18$/),
      'Hole  19 20  Total  To par',
    ]);
    expect(text).toContain('Winners: Ann and Ben (60 strokes, level par)');
  });
});

test('nobody has won an unfinished round', () => {
  const round = underWay(1, {
    scores: [
      [2, null, null],
      [3, null, null],
    ],
    startedAt: undefined,
  });
  expect(textOf(round, 'txt')).toContain('Leading so far: Ann');
  expect(cardHtml(round)).toContain('Leading so far');
  expect(JSON.parse(textOf(round, 'json'))).toMatchObject({
    finished: false,
    winners: [],
    date: null,
  });
});

test('a mark that a whole crowd shares needs no list of names', () => {
  const players = ['Al', 'Bo', 'Cy'].map((name) => ({ name, help: 'some' }));
  const round = finished({ players, scores: players.map(() => [3, 3, 3]) });
  expect(textOf(round, 'txt')).toContain('Had help: everyone');
});

test('JSON has the team and the marks', () => {
  expect(JSON.parse(textOf(TEAM_GAME, 'json'))).toMatchObject({
    players: [{ marks: ['help', 'undo'] }, { marks: ['undo', 'caddie'] }],
    team: { scores: [1, 2, 2], total: 5, toPar: -4 },
  });
});

test('the page has the course, the date, the winner, the team and the marks', () => {
  const words = cardHtml(TEAM_GAME)
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');
  expect(words).toContain('Back Yard 4 July 2026 Winner · 6 strokes, -3 to par Ann');
  expect(words).toContain('Best ball 1 2 2 5 -4');
  expect(words).toContain('Had help: Ann · Used undo: Ann and 민준 · Asked the caddie: 민준');
});

test.each(AWKWARD_NAMES)('%s is whole in text, JSON and the page', (name) => {
  expect(textOf(wonBy(name), 'txt')).toContain(`Winner: ${name} (`);
  expect(JSON.parse(textOf(wonBy(name), 'json')).winners).toEqual([name]);
  const [, shown] = /<bdi>([^<]*)<\/bdi>/.exec(cardHtml(wonBy(name)));
  expect(shown.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(name);
});

test('no name of a player or course becomes markup', () => {
  const name = '<i>Al</i>';
  const players = [{ name, help: 'some' }, BEN];
  expect(cardHtml(finished({ players, course: courseOf([3, 3, 3], name) }))).not.toContain('<i>');
});

describe('PNG', () => {
  test.each(['Zoë', 'Δήμητρα', 'Миша'])('draws %s from the font, at 4:3', (name) => {
    expect(decode(renderCard(wonBy(name), 'png', {}).value)).toMatchObject({
      width: 1600,
      height: 1200,
    });
  });

  test('draws borrowed letters, and names one that it lacks', () => {
    const [solid, bar] = [Array(8).fill('########'), Array(8).fill('#.......')];
    const draw = (glyphs) => renderCard(wonBy('민준'), 'png', glyphs);
    const [first, second] = [draw({ 민: solid, 준: solid }), draw({ 민: solid, 준: bar })];
    expect(Buffer.compare(first.value, second.value)).not.toBe(0);
    expect(explain(draw({ 민: solid }).problem)).toContain('"준"');
  });
});
