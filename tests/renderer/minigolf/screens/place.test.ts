import { expect, test } from 'vitest';
import { centreOf } from '../../../../holes/shape.ts';
import { PLACE_BUTTON } from '../../../../renderer/minigolf/pictures/controls.ts';
import { fromPause } from '../../clubhouse/round-rig.ts';
import { atCourse } from '../../editor/editor-rig.ts';
import { LANE } from '../../editor/fixtures.ts';
import { angleOf, onTee, send, top } from './aim-rig.ts';

const practising = () => onTee(['Ann'], { practice: true });
const ballIn = (rig) => rig.app.state().round.turn.ball;

test('keys carry the ball, by the pixel with Shift, and undo puts it back', async () => {
  const rig = await practising();
  await rig.press('p', 'ArrowRight', 'ArrowDown', { key: 'ArrowDown', shiftKey: true }, 'Space');
  expect([top(rig).name, ballIn(rig)]).toEqual(['aim', [45, 106]]);
  await fromPause(rig, 'Undo');
  expect([top(rig).name, ballIn(rig)]).toEqual(['aim', null]);
});

test('a pointer drags it, and the aim and the advice are for the new place', async () => {
  const rig = await practising();
  await rig.press('c');
  await rig.clickAt(...centreOf(PLACE_BUTTON.box));
  const there = { x: 280, y: 140 };
  await send(
    rig,
    { type: 'click', x: 9, y: 30 },
    { type: 'drag', ...there },
    { type: 'release', ...there },
  );
  expect([ballIn(rig), angleOf(rig), top(rig).plan]).toEqual([[280, 140], 90, undefined]);
  await rig.holeOut();
  expect(rig.said()).toMatch(/took 1 stroke/);
});

test('a pad finds it in the pause menu, and backing out changes nothing', async () => {
  const rig = await practising();
  await fromPause(rig, 'Move the ball');
  await send(rig, { type: 'move', way: 'up', isFine: false }, 'back');
  expect([top(rig).name, rig.app.state().round.actions]).toEqual(['aim', []]);
});

test.for([
  ['in water', 100, 60],
  ['in the cup', 280, 100],
  ['off the field', 100, 170],
])('it is refused %s, and stays in hand', async ([, x, y]) => {
  const rig = await practising();
  await rig.press('p');
  await rig.clickAt(x, y);
  expect([rig.said(), top(rig).name, ballIn(rig)]).toEqual([
    'The ball cannot lie there.',
    'placeBall',
    null,
  ]);
});

test('a round that counts has no such thing', async () => {
  const rig = await onTee();
  await rig.press('p');
  await rig.clickAt(...centreOf(PLACE_BUTTON.box));
  expect(top(rig).name).toBe('aim');
  await expect(fromPause(rig, 'Move the ball')).rejects.toThrow('No item');
});

test("in the editor's Try, holing a placed ball changes nothing about the hole", async () => {
  const rig = await atCourse(LANE);
  await rig.choose('1.', 'Edit');
  const before = rig.app.state();
  await rig.press('t', 'p');
  await rig.clickAt(LANE.cup[0] - 10, LANE.cup[1]);
  await rig.holeOut();
  await rig.press('Space');
  expect(top(rig).name).toBe('editor');
  for (const part of ['courses', 'draft']) expect(rig.app.state()[part]).toEqual(before[part]);
  expect(rig.app.state().session.history).toEqual(before.session.history);
});
