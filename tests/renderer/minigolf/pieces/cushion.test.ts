import { expect, test } from 'vitest';
import { covers } from '../../../../holes/shape.ts';
import { WHITE } from '../../../../renderer/tandy/palette.ts';
import { across, happenings, lane, shoot } from '../holes.ts';
import { cameraOn, pointsThat } from '../pictures/camera.ts';

test('a cushion sends the ball back with an eighth of its moves', () => {
  // Of 300 moves, 57 reach it and one is the bounce.
  const traced = shoot(lane([across('cushion', 100, 120)]), 0, 5);
  expect([happenings(traced), traced.end]).toEqual([['cushion'], [97 - 30, 100]]);
});

test('in winter it is mostly snow', () => {
  const box = [100, 80, 139, 119];
  const whiteIn = (scenery) =>
    pointsThat(
      cameraOn(lane([{ kind: 'cushion', box }], { scenery }))(0),
      (colour, place) => colour === WHITE && covers(box, place % 320, Math.floor(place / 320)),
    ).length / 1600;
  expect(whiteIn('winter')).toBeGreaterThan(0.5);
  expect(whiteIn('park')).toBeLessThan(0.2);
});
