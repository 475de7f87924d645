import { describe, expect, test } from 'vitest';
import { BAG, CLUBS } from '../../../../renderer/big-golf/rules/clubs.ts';
import { BIG_NINE } from '../../../../renderer/big-golf/rules/course.ts';
import { dropFor } from '../../../../renderer/big-golf/rules/drop.ts';
import { fly, launchOf } from '../../../../renderer/big-golf/rules/flight.ts';
import { metresBetween, sin } from '../../../../renderer/big-golf/rules/geometry.ts';
import { CALM, stanceOf, windOn } from '../../../../renderer/big-golf/rules/lie.ts';
import { groundAt } from '../../../../renderer/big-golf/rules/plan.ts';
import {
  barTop,
  powerAt,
  readingAt,
  stepAfter,
  stepFor,
} from '../../../../renderer/big-golf/rules/power-bar.ts';
import { ALL_POWERS, fittingClub, lengthWith } from '../../../../renderer/big-golf/rules/reach.ts';
import { BIG_GOLF } from '../../../../renderer/big-golf/rules/referee.ts';
import { clubNotice, playShot } from '../../../../renderer/big-golf/rules/shot.ts';
import { advance } from '../../../../renderer/core/advance.ts';
import { createRandom } from '../../../../renderer/core/random.ts';
import { startRound } from '../../../../renderer/core/start-round.ts';

/** 400 m due north from 100,20, with a bunker 100 m out and to the left, and a pond to the right. */
const RANGE = {
  name: 'Range',
  par: 4,
  tee: [100, 20],
  legs: [[0, 400]],
  fairways: [
    [
      [30, 0, 15],
      [370, 0, 15],
    ],
  ],
  green: [[400, 0, 15]],
  bunkers: [[[100, -30, 9]]],
  waters: [[[100, 33, 12]]],
  trees: [[200, 30, 9]],
};
const BUNKER = [70, 120];
const lieAt = (from) => ({ hole: RANGE, wind: CALM, from, isOnTee: from === RANGE.tee });
const hit = (from, club, power, heading = 0, random = createRandom(1)) =>
  playShot(lieAt(from), { club, heading, power }, random);
const openFlight = (club, power, wind = CALM, groundAt = () => 2) =>
  fly({ groundAt }, [0, 0], launchOf(CLUBS[club], 0, power, wind));

test('the bag holds three woods, seven irons, two wedges and a putter, with these lengths', () => {
  expect(BAG.join(' ')).toBe('1W 3W 4W 3I 4I 5I 6I 7I 8I 9I PW SW PT');
  expect(BAG.map((club) => Math.round(lengthWith(club, 19)))).toEqual([
    242, 228, 212, 197, 182, 166, 151, 136, 121, 106, 90, 75, 26,
  ]);
  expect([CLUBS['1W'].factor, CLUBS.PT.factor]).toEqual([250, 85]);
});

test('our sine is the true one', () => {
  for (let angle = -400; angle < 400; angle += 0.7)
    expect(sin(angle)).toBeCloseTo(Math.sin((angle * Math.PI) / 180), 9);
});

describe('the power bar', () => {
  test.for([
    [0, 192, 0, 2],
    [4, 160, 3, 2],
    [5, 152, 4, 3],
    [9, 120, 8, 7],
    [10, 112, 8, 7],
    [23, 8, 20, 19],
  ])(
    'at step %i its top is at %i, it reads %i and the power is %i',
    ([step, top, reading, power]) =>
      expect([barTop(step), readingAt(top), powerAt(step)]).toEqual([top, reading, power]),
  );

  test('rises and falls by itself, more slowly with help', () => {
    expect([0, 4, 92, 96, 184].map((ticks) => stepAfter(ticks, 'none'))).toEqual([0, 1, 23, 22, 0]);
    expect(['none', 'some', 'lots'].map((help) => stepAfter(84, help))).toEqual([21, 12, 7]);
  });

  test('can give every power', () =>
    expect(ALL_POWERS.map((power) => powerAt(stepFor(power)))).toEqual(ALL_POWERS));
});

describe('flight', () => {
  test('launch speed is power times factor, plus the wind along the shot', () => {
    const speedIn = (heading) => launchOf(CLUBS['1W'], 0, 19, { heading, strength: 9 }).speed;
    for (const [heading, speed] of [
      [90, 59.375],
      [0, 61.175],
      [180, 57.575],
    ])
      expect(speedIn(heading)).toBeCloseTo(speed);
  });

  test('wind across the shot bends its heading at every step', () => {
    const [first, second] = openFlight('1W', 19, { heading: 90, strength: 9 }).waypoints.map(
      ({ spot }) => spot,
    );
    const degrees = (east, north) => (Math.atan2(east, north) * 180) / Math.PI;
    expect(degrees(...first)).toBeCloseTo(0.9);
    expect(degrees(second[0] - first[0], second[1] - first[1])).toBeCloseTo(1.8);
  });

  test('putts ignore the wind', () =>
    expect(openFlight('PT', 12, { heading: 45, strength: 9 }).end).toEqual(
      openFlight('PT', 12).end,
    ));

  test('wind is drawn for each hole from 0 to 359 degrees and 1 to 9', () => {
    const winds = Array.from({ length: 9000 }, (_, index) =>
      windOn(Math.floor(index / 9), index % 9),
    );
    const rangeOf = (field) => [
      Math.min(...winds.map((wind) => wind[field])),
      Math.max(...winds.map((wind) => wind[field])),
    ];
    expect([rangeOf('heading'), rangeOf('strength')]).toEqual([
      [0, 359],
      [1, 9],
    ]);
  });

  test('a drive falls at 9.8083 in steps of 0.4 s, and bounces at 40 % speed and 70 % angle', () => {
    const { waypoints } = openFlight('1W', 19);
    // 59.375 m/s at 16 degrees, and then 23.75 m/s at 11.2.
    expect(waypoints[0].height).toBeCloseTo(5.7617, 3);
    expect(waypoints[8]).toMatchObject({
      landsOn: 2,
      spot: [expect.closeTo(0), expect.closeTo(205.47, 1)],
    });
    expect(waypoints[9].height).toBeCloseTo(1.0606, 3);
    expect(waypoints[9].spot[1] - waypoints[8].spot[1]).toBeCloseTo(9.319, 2);
  });

  test('under 8 degrees it lands at once, and keeps 85 % of its speed', () => {
    const [first, second] = openFlight('PT', 19).waypoints;
    expect([first.isArc, first.spot[1], second.spot[1]]).toEqual([
      false,
      expect.closeTo(7.215, 2),
      expect.closeTo(7.215 * (1 + 0.85 ** 2), 2),
    ]);
  });

  test('a bunker stops the ball dead, and a tree slows it sharply', () => {
    const landingOn = (ground) =>
      openFlight('1W', 19, CALM, ([, north]) => (north > 200 ? ground : 2)).end[1];
    expect([14, 13, 0].map((ground) => Math.round(landingOn(ground)))).toEqual([205, 208, 242]);
  });
});

describe('the ground', () => {
  test.for([
    ['rough', [75, 300], 0, 'rough', '7I'],
    ['the hole', [100, 419.9], 1, 'putting', 'PT'],
    ['fairway', [100, 120], 2, 'normal', '3W'],
    ['rough, far out', [80, 90], 0, 'rough', '3I'],
    ['green', [100, 412], 3, 'putting', 'PT'],
    ['a tree', [130, 220], 13, 'rough', '3I'],
    ['a bunker', BUNKER, 14, 'sand', 'PW'],
  ])('on %s sets the stance and the club', ([, spot, colour, stance, club]) => {
    expect([groundAt(RANGE, spot), stanceOf(lieAt(spot)), fittingClub(lieAt(spot))]).toEqual([
      colour,
      stance,
      club,
    ]);
  });

  test('rough costs nothing', () => {
    expect(metresBetween([80, 150], hit([80, 150], '7I', 19).end)).toBeCloseTo(
      lengthWith('7I', 19),
      1,
    );
  });

  test.for([
    ['water', [133, 42], 0, 'water', 4],
    ['out of bounds', [100, 250], 90, 'bounds', 6],
  ])('%s adds two strokes and a drop', ([, from, heading, notice, colour]) => {
    const { waypoints, end, ...result } = hit(from, 'PW', 19, heading);
    expect([result.strokes, result.notice, waypoints.at(-1).landsOn]).toEqual([3, notice, colour]);
    expect(metresBetween(waypoints.at(-1).spot, end) % 15).toSatisfy(
      (rest) => rest < 0.02 || rest > 14.98,
    );
  });

  test('a drop takes the first playable of 24 points on circles that grow by 15 m', () => {
    expect(dropFor(RANGE, [133, 118], [133, 42], 0)).toEqual([133, 103]);
    expect(dropFor(RANGE, [178, 250], [100, 250], 90)).toEqual([148, 250]);
    const [east, north] = dropFor(RANGE, [164, 250], [164, 100], 0);
    expect(((Math.atan2(164 - east, 250 - north) * 180) / Math.PI).toFixed(0)).toMatch(
      /^(30|45|60|75)$/,
    );
  });

  test('the ball drops when it rolls slowly within half a metre of the pin', () => {
    const putt = (east, power) => hit([east, 415], 'PT', power).isHoled;
    expect([putt(100.45, 9), putt(100.55, 9), putt(100, 7), putt(100, 14)]).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

describe('special rules', () => {
  const fromSand = (club, power) =>
    Array.from(
      { length: 300 },
      (_, seed) => hit(BUNKER, club, power, 6, createRandom(seed)).waypoints.at(-1).spot,
    );
  const rangeOf = (values) => [Math.min(...values), Math.max(...values)];
  const lengths = (ends) => rangeOf(ends.map((end) => metresBetween(BUNKER, end)));

  test('off the tee, the driver becomes the 3-wood', () => {
    expect(
      [hit(RANGE.tee, '1W', 19).end[1] - 20, hit([100, 60], '1W', 19).end[1] - 60].map(Math.round),
    ).toEqual([242, 228]);
    expect([clubNotice(lieAt(RANGE.tee), '1W'), clubNotice(lieAt([100, 60]), '1W')]).toEqual([
      undefined,
      'driver',
    ]);
  });

  test('the putter in a bunker costs a stroke and does not strike', () => {
    expect(hit(BUNKER, 'PT', 19)).toMatchObject({
      strokes: 1,
      end: BUNKER,
      waypoints: [],
      notice: 'putter',
    });
  });

  test('from sand a wood goes 50 to 200 m, whatever the power', () => {
    expect(lengths(fromSand('3W', 2))).toEqual([
      expect.closeTo(50, -0.5),
      expect.closeTo(200, -0.5),
    ]);
  });

  test('from sand a wedge goes 75 to 100 % of its 90 m', () => {
    expect(lengths(fromSand('PW', 19))).toEqual([expect.closeTo(67.8, 0), expect.closeTo(90.2, 0)]);
  });

  test('from sand an iron goes 60 % of its 106 m, up to 20 degrees astray', () => {
    const ends = fromSand('9I', 19);
    expect(lengths(ends)).toEqual([expect.closeTo(63.5, 0), expect.closeTo(63.5, 0)]);
    expect(
      rangeOf(
        ends.map(([east, north]) => (Math.atan2(east - 70, north - 120) * 180) / Math.PI - 6),
      ),
    ).toEqual([expect.closeTo(-20, 0), expect.closeTo(20, 0)]);
  });

  test('the stroke limit is twice par plus two', () => {
    let round = startRound({
      game: 'links',
      rules: 1,
      course: BIG_NINE,
      players: [{ name: 'Ann' }],
    });
    while (round.turn)
      round = advance(round, { type: 'stroke', club: 'PT', heading: 0, power: 2 }, BIG_GOLF);
    expect(round.scores).toEqual([[10, 8, 10, 12, 10, 10, 10, 8, 12]]);
  });
});
