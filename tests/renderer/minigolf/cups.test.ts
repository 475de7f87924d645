import { expect, test } from 'vitest';
import { layoutKey } from '../../../electron/store/round-summary.ts';
import { straight } from '../../../holes/generators/shapes.ts';
import { holeVersion } from '../../../holes/version.ts';
import { whyUnplayable } from '../../../renderer/minigolf/solver/playable.ts';
import { clearLine } from '../../../renderer/minigolf/solver/safe-line.ts';
import { warningsOn } from '../../../renderer/minigolf/solver/warnings.ts';
import { terrainOf } from '../../../renderer/minigolf/terrain.ts';
import { trace } from '../../../renderer/minigolf/trace.ts';
import { across, block, lane, shoot } from './holes.ts';
import { cameraOn, changedPoints } from './pictures/camera.ts';

const TWO = lane([], { cups: [[100, 100]] });

test.for(['plain', 'lipOut', 'helped'])('any cup counts, and keeps the ball (%s)', (cupRule) => {
  expect(shoot(TWO, 0, 3, { cupRule })).toMatchObject({ outcome: 'holed', end: [100, 100] });
  expect(shoot(TWO, 0, 3, { cupRule, from: [230, 60] }).end).toEqual(TWO.cup);
});

test('a ball ends in the cup that took it, though another is nearer behind a wall', () => {
  const hole = lane([block(104, 50, 104, 150)], { cup: [106, 100], cups: [[92, 100]] });
  const traced = shoot(hole, 90, 2, { from: [101, 120], cupRule: 'helped' });
  expect(traced).toMatchObject({ outcome: 'holed', end: [92, 100] });
});

test('with help, the ball creeps to the nearest cup', () => {
  expect(shoot(TWO, 90, 1, { from: [130, 112], cupRule: 'helped' }).end).toEqual([100, 100]);
});

test('the clear line leads to the nearest cup that has one', () => {
  const aimOn = (hole) => clearLine(terrainOf(hole, 'plain'), hole.tee);
  const hole = {
    ...TWO,
    cups: [
      [100, 100],
      [40, 60],
    ],
  };
  expect([aimOn(hole), aimOn({ ...hole, pieces: [block(30, 80, 50, 82)] })]).toEqual([90, 0]);
});

test.for([
  ['off the field', { cup: [5, 20] }],
  ['behind a wall', { pieces: [across('block', 200, 200)] }],
  ['in a pond', { pieces: [across('water', 250, 300)] }],
])('a cup %s gets a warning, and is a flaw only if no other is in reach', ([, changes]) => {
  const hole = { ...TWO, ...changes };
  expect(warningsOn(terrainOf(hole, 'plain'))).toEqual([{ cause: 'cupOutOfReach', at: hole.cup }]);
  expect(whyUnplayable(terrainOf(hole, 'plain'))).toBeUndefined();
  const lost = terrainOf({ ...hole, cups: [[5, 180]] }, 'plain');
  expect([whyUnplayable(lost).cause, warningsOn(lost)]).toEqual(['everyCupCutOff', []]);
});

test('cups that can be reached get no warning, though only by a pipe', () => {
  const pieces = [across('block', 200, 200), { kind: 'pipe', from: [60, 60], to: [250, 100] }];
  expect(warningsOn(terrainOf({ ...TWO, pieces }, 'plain'))).toEqual([]);
});

test('a bear who sits on a further cup is named, with that cup', () => {
  const bear = { kind: 'bear', box: [52, 92, 68, 108], period: 2 };
  const hole = lane([bear], { cups: [[60, 100]], field: [[37, 97, 68, 103]] });
  const flaw = { cause: 'cupUnderMachine', kind: 'bear', at: [60, 100] };
  expect(whyUnplayable(terrainOf(hole, 'plain'))).toEqual(flaw);
});

test('a ball can be knocked into a further cup', () => {
  const crowd = { balls: [[70, 100]], cupRule: 'plain' };
  const stroke = { angle: 0, power: 3, tick: 0 };
  const [knocked] = trace(terrainOf(TWO, 'plain'), TWO.tee, stroke, crowd).others;
  expect(knocked).toMatchObject({ outcome: 'holed', end: [100, 100] });
});

test.for(['park', 'none'])('a further cup is painted (%s)', (scenery) => {
  const [one, two] = [lane(), TWO].map((hole) => cameraOn({ ...hole, scenery })(0));
  const onCup = changedPoints(one, two).filter(([x, y]) => Math.hypot(x - 100, y - 100) < 5);
  expect(onCup.length).toBeGreaterThan(40);
});

test('further cups make another layout, and a newer file', () => {
  expect(layoutKey([TWO])).not.toBe(layoutKey([lane()]));
  expect([lane(), TWO].map(holeVersion)).toEqual([1, 2]);
});

test('a plan places further cups by the lane', () => {
  const { tee, cups } = straight({ name: '', tee: { along: 0.5 }, cups: [{ along: 0.5 }] });
  expect(cups).toEqual([tee]);
  expect(straight({ name: '' })).not.toHaveProperty('cups');
});
