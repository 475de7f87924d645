import { expect, test } from 'vitest';
import {
  choicesOn,
  holesOf,
  presentChoice,
  surpriseHoles,
  withLastHole,
} from '../../../renderer/core/hole-choice.ts';
import { roughly, secondsToPlay } from '../../../renderer/core/playing-time.ts';
import { DEFAULT_SETTINGS, HOLE_CHOICES } from '../../../renderer/core/settings.ts';

const offer = (holeCount, ...wanted) => ({ source: 'c', holeCount, choices: HOLE_CHOICES, wanted });
const settingsWith = (fields) => ({ ...DEFAULT_SETTINGS, ...fields });

test.for([
  [1, 'all'],
  [3, 'all ticked'],
  [4, 'next all surprise ticked'],
  [9, 'next all surprise ticked'],
  [10, 'next front back all surprise ticked'],
])('a course of %i holes offers: %s', ([holeCount, choices]) => {
  expect(choicesOn(offer(holeCount)).join(' ')).toBe(choices);
});

test.for([
  [18, undefined, [1, 2, 3]],
  [18, 3, [4, 5, 6]],
  [18, 17, [16, 17, 18]],
  [18, 18, [1, 2, 3]],
  [4, 3, [2, 3, 4]],
  [5, 40, [1, 2, 3]],
])('of %i holes, the next three after %s are %j', ([holeCount, last, numbers]) => {
  const settings = settingsWith({ lastHoles: { c: last, other: 1 } });
  expect(holesOf(settings, offer(holeCount), 'next')).toEqual(numbers);
});

test('the back nine are the last nine, however long the course', () => {
  expect([18, 12, 99].map((count) => holesOf(DEFAULT_SETTINGS, offer(count), 'back')[0])).toEqual([
    10, 4, 91,
  ]);
});

test('ticks count on their own course, in its order, and only for holes that it still has', () => {
  const ticks = (source, numbers) => settingsWith({ tickedHoles: { source, numbers } });
  expect(holesOf(ticks('c', [7, 20, 2, 7]), offer(18), 'ticked')).toEqual([2, 7]);
  expect(presentChoice(ticks('c', [2]), offer(18, 'ticked', 'next'))).toBe('ticked');
  expect(presentChoice(ticks('other', [2]), offer(18, 'ticked', 'next'))).toBe('next');
  expect(presentChoice(ticks('c', [7]), offer(2, 'ticked', 'next'))).toBe('all');
});

test('a surprise is three different holes, and any hole can be among them', () => {
  const surprises = Array.from({ length: 100 }, (_, seed) => surpriseHoles(offer(18), seed));
  expect(surprises.filter(([a, b, c, more]) => !(a < b && b < c) || more)).toEqual([]);
  expect(new Set(surprises.flat())).toEqual(new Set(holesOf(DEFAULT_SETTINGS, offer(18), 'all')));
});

test('a year of daily courses does not push out one that is still played', () => {
  let settings = DEFAULT_SETTINGS;
  for (let day = 0; day < 365; day++) {
    const source = day % 7 === 0 ? 'classic' : `seed:${day}`;
    settings = settingsWith({ lastHoles: withLastHole(settings, source, 6) });
  }
  expect([Object.keys(settings.lastHoles).length, settings.lastHoles.classic]).toEqual([30, 6]);
});

test('the time grows with players and holes, and is less for rivals and for a team', () => {
  const pace = { strokes: 4, teamStrokes: 2.5, strokeSeconds: 10 };
  const [ann, robo] = [{ name: 'Ann' }, { name: 'Robo', rival: 'gentle' }];
  expect([
    secondsToPlay(pace, [ann], 1, 'single'),
    secondsToPlay(pace, [ann, ann], 3, 'single'),
    secondsToPlay(pace, [ann, robo], 3, 'single'),
    secondsToPlay(pace, [ann, ann], 3, 'team'),
  ]).toEqual([55, 300, 232.5, 210]);
  expect([10, 250, 700, 5400, 5500, 9000].map(roughly)).toEqual([
    '1 minute',
    '4 minutes',
    '10 minutes',
    '90 minutes',
    '1.5 hours',
    '2.5 hours',
  ]);
});
