import { describe, expect, test } from 'vitest';
import { centreOf } from '../../../../holes/shape.ts';
import { CADDIE_BUTTON } from '../../../../renderer/minigolf/pictures/controls.ts';
import { POWERS } from '../../../../renderer/minigolf/stroke.ts';
import { PAUSE_BUTTON } from '../../../../renderer/ui/pictures/button.ts';
import { RIVALS } from '../../../../renderer/ui/set-up.ts';
import { angleOf, digitOn, onTee, send, strokesIn, top } from './aim-rig.ts';

const at = (type, [x, y]) => ({ type, x, y });

describe('a pointer', () => {
  test('aims where it clicks, to the degree, and hovering changes nothing', async () => {
    const rig = await onTee();
    await rig.clickAt(140, 60);
    expect(angleOf(rig)).toBe(22);
    await send(rig, at('hover', [40, 140]));
    expect(angleOf(rig)).toBe(22);
    await rig.clickAt(41, 101);
    expect(angleOf(rig)).toBe(22);
  });

  test.for(POWERS)('strikes with a click on the %i', async (power) => {
    const rig = await onTee();
    await rig.clickAt(40, 140);
    await rig.clickAt(...digitOn(rig, power));
    expect(strokesIn(rig)).toMatchObject([{ angle: 270, power }]);
  });

  test('loses no quick click elsewhere, and a double click strikes once', async () => {
    const rig = await onTee();
    const digit = digitOn(rig, 2);
    await rig.clickAt(40, 140);
    rig.pace(150);
    for (const place of [[140, 100], [40, 60], digit, digit]) await rig.clickAt(...place);
    expect(strokesIn(rig)).toMatchObject([{ angle: 90, power: 2 }]);
    expect(top(rig).name).toBe('stroke');
  });

  test('aims as it drags, and a drag that ends on a digit does not strike', async () => {
    const rig = await onTee();
    await send(rig, at('click', [140, 100]), at('drag', [40, 60]));
    expect(angleOf(rig)).toBe(90);
    await send(rig, at('drag', digitOn(rig, 5)), at('release', digitOn(rig, 5)));
    expect(strokesIn(rig)).toEqual([]);
  });

  test('does no harm with a near miss, even if the hand slips', async () => {
    const rig = await onTee();
    await rig.clickAt(140, 60);
    for (const miss of [
      [200, 181],
      [50, 190],
      [325, 190],
      [260, 8],
    ])
      await send(rig, at('click', miss), at('drag', [miss[0], miss[1] - 5]));
    expect([top(rig).name, angleOf(rig)]).toEqual(['aim', 22]);
    expect(rig.app.state().round.actions).toEqual([]);
  });

  test('asks the caddie, and pauses at one place before and after the stroke', async () => {
    const rig = await onTee();
    await rig.clickAt(...centreOf(CADDIE_BUTTON.box));
    expect(rig.said()).toBe('The caddie says: press 5.');
    await rig.clickAt(...centreOf(PAUSE_BUTTON.box));
    expect(top(rig).name).toBe('pause');
    await rig.press('Escape', '1');
    await rig.clickAt(...digitOn(rig, 2));
    expect(top(rig).name).toBe('stroke');
    await rig.clickAt(...centreOf(PAUSE_BUTTON.box));
    expect(top(rig).name).toBe('pause');
  });
});

describe('a pad', () => {
  const [MORE, LESS] = [1, -1].map((step) => ({ type: 'pickDigit', step }));

  test('aims, picks a digit that stops at 1 and 9, and strikes', async () => {
    const rig = await onTee();
    await send(rig, { type: 'aimAt', angle: 333 }, ...Array(9).fill(MORE));
    expect(rig.said()).toBe('9');
    await send(rig, ...Array(9).fill(LESS), MORE, 'confirm');
    expect(strokesIn(rig)).toEqual([]);
    await send(rig, 'strikePicked');
    expect(strokesIn(rig)).toMatchObject([{ angle: 333, power: 2 }]);
  });

  test("takes the caddie's digit in place of its own", async () => {
    const rig = await onTee();
    await send(rig, LESS, 'caddie', 'strikePicked');
    await rig.until(/Ann took 1 stroke/);
    expect(strokesIn(rig)).toMatchObject([{ power: 5 }]);
  });

  test('starts on the digit that lots of help lights', async () => {
    const rig = await onTee(['Ann'], {}, 'lots');
    await send(rig, 'strikePicked');
    expect(await rig.until(/took/)).toMatch(/Ann took 1 stroke/);
  });
});

test("no hand can play a rival's stroke", async () => {
  const rig = await onTee([], { players: [RIVALS.gentle] });
  await rig.clickAt(40, 140);
  await rig.clickAt(...digitOn(rig, 9));
  await send(rig, { type: 'aimAt', angle: 200 }, 'strikePicked');
  expect([top(rig).name, angleOf(rig), strokesIn(rig)]).toEqual(['aim', 0, []]);
});
