import { expect, test } from 'vitest';
import { encodeText } from '../../../renderer/core/text-file.ts';
import { point } from '../../../renderer/tandy/framebuffer.ts';
import { startRig } from '../app/rig.ts';
import { fresh, played, SINK, TAP } from '../core/rounds.ts';

const ROUND = played(fresh(), TAP, TAP, SINK);

async function dropping(text) {
  const rig = startRig();
  await rig.drop('gran.json', encodeText(text));
  return rig;
}

const ballX = (rig) =>
  Array.from({ length: 280 }, (_, x) => x + 20).find((x) => point(rig.pixels(), x, 100) === 14) + 2;

test('a round from another computer plays back, with pause, step and speed', async () => {
  const rig = await dropping(JSON.stringify(ROUND));
  await rig.choose('Watch');
  rig.tick(40 + 27);
  expect(ballX(rig)).toBe(52);
  await rig.press('ArrowRight', 'ArrowUp');
  rig.tick(20);
  await rig.press('Space');
  expect([ballX(rig), rig.app.isMoving()]).toEqual([52, false]);
  await rig.press(...Array(27).fill('.'));
  expect(ballX(rig)).toBe(64);
  expect(rig.saved).toEqual({});
});

test('a stroke is saved as a looping GIF', async () => {
  const rig = await dropping(JSON.stringify(ROUND));
  await rig.choose('Watch');
  await rig.press('g');
  const gif = Buffer.from(rig.saved.file.bytes);
  expect([gif.toString('latin1', 0, 6), gif.readUInt16LE(6), gif.readUInt16LE(8)]).toEqual([
    'GIF89a',
    640,
    400,
  ]);
  expect(gif.includes('NETSCAPE2.0')).toBe(true);
  expect(gif.toString('latin1').split('\x21\xf9\x04').length - 1).toBe(24);
  expect(rig.said()).toMatch(/^Saved as/);
});

test.for([
  ['cut short', JSON.stringify(ROUND).slice(0, 200), /line 1, column \d+/],
  ['from the future', JSON.stringify({ ...ROUND, version: 3 }), /version 3, from a newer/],
  [
    'given a better score',
    JSON.stringify({
      ...ROUND,
      scores: [
        [1, null, null],
        [null, null, null],
      ],
    }),
    /score is 1, but the actions give 3/,
  ],
])('a round file that is %s is reported, and changes nothing', async ([, text, cause]) => {
  const rig = await dropping(text);
  expect(rig.said()).toMatch(/^Cannot open gran.json/);
  expect(rig.said()).toMatch(cause);
  expect(rig.saved).toEqual({});
});

test('a round under older rules opens as a card, and says why it cannot be watched', async () => {
  const rig = await dropping(JSON.stringify({ ...ROUND, rules: 0 }));
  expect(rig.said()).toMatch(/^Scorecard. Ann: total 3/);
  await rig.choose('Watch');
  expect(rig.said()).toMatch(/played under rules version 0/);
});
