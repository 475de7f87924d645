import { describe, expect, test } from 'vitest';
import { wayToCup } from '../../../../renderer/minigolf/routes.ts';
import { afterTick, aimAt, nudged, pulled } from '../../../../renderer/minigolf/screens/aim.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { startRig } from '../../app/rig.ts';
import { fresh } from '../../core/rounds.ts';
import { block, lane } from '../holes.ts';

const NUDGES = { comma: -1, fullStop: 1 };

/** Runs a script: `+up` presses, `-up` releases, `up` does both, and a number waits so many ticks. */
function angleAfter(start, script, isFine = false) {
  let aim = aimAt(start);
  let held = [];
  for (const [, sign, name] of script.matchAll(/([+-]?)(\w+)/g)) {
    if (/\d/.test(name)) {
      for (let tick = 0; tick < Number(name); tick++) aim = afterTick(aim, held);
    } else if (name in NUDGES) {
      aim = nudged(aim, NUDGES[name]);
    } else {
      if (sign !== '-') aim = pulled(aim, name, isFine, [...held, name]);
      held = sign === '+' ? [...held, name] : held.filter((other) => other !== name);
    }
  }
  return aim.angle;
}

test.for([
  ['a tap is 5 degrees towards the key', 0, 'up', 5],
  ['it goes by the shorter way', 0, 'down', 355],
  ['it goes anticlockwise from dead opposite', 0, 'left', 5],
  ['and so from the other side', 180, 'right', 185],
  ['a tap stops exactly on its direction', 88, 'up up', 90],
  ['a held key waits 0.2 s', 0, '+up 12', 5],
  ['and then turns 120 degrees a second', 0, '+left 12 60', 125],
  ['and stops exactly there', 3, '+up 600', 90],
  ['two held keys swing to the diagonal', 200, '+up +right 600', 45],
  ['across zero too', 90, '+down +right 600', 315],
  [
    'and stay there when they come up one after the other',
    200,
    '+up +right 600 -up 5 -right 60',
    45,
  ],
  ['of two opposite keys the newer wins', 90, '+left +right 600', 0],
  ['a released key turns no more', 0, '+left 22 -left 60', 25],
  ['comma and full stop turn one degree', 0, 'fullStop fullStop comma', 359],
])('%s', ([, start, script, angle]) => expect(angleAfter(start, script)).toBe(angle));

test('Shift with an arrow turns one degree', () => expect(angleAfter(0, 'up up', true)).toBe(2));

test("the keyboard's own repeat adds nothing", async () => {
  const rig = startRig({ opening: { unfinished: [fresh()] } });
  await rig.press('Enter');
  for (const repeat of [false, true, true]) rig.down({ key: 'ArrowUp', repeat });
  await rig.press('1');
  expect(rig.saved.round.actions).toMatchObject([{ angle: 5 }]);
});

describe('a stroke starts pointing along the way to the cup, to the nearest 45 degrees', () => {
  const startOn = (hole) => wayToCup(terrainOf(hole, 'plain'), hole.tee, 45);

  test('in the open', () => {
    expect(
      [
        [280, 90],
        [80, 62],
        [42, 140],
      ].map((cup) => startOn(lane([], { cup }))),
    ).toEqual([0, 45, 270]);
  });

  test('round a wall, not through it', () => {
    expect(startOn(lane([block(20, 80, 250, 84)], { cup: [40, 60] }))).toBe(0);
  });
});
