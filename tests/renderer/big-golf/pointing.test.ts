import { expect, test } from 'vitest';
import { cameraFor } from '../../../renderer/big-golf/pictures/camera.ts';
import { panelMapping } from '../../../renderer/big-golf/pictures/plan-panel.ts';
import { ahead } from '../../../renderer/big-golf/rules/geometry.ts';
import { lieOf } from '../../../renderer/big-golf/rules/referee.ts';
import { playersNamed, startRig } from '../app/rig.ts';
import { placeOf } from '../app/sight.ts';

const top = (rig) => rig.app.state().routes.at(-1);
const clickOn = (rig, text, within?) => rig.clickAt(...placeOf(rig.pixels(), text, within));
const GO_ON = [285, 192];

async function onTee() {
  const rig = startRig({ players: playersNamed(['Ann']) });
  await rig.choose('Play big golf');
  await clickOn(rig, 'Start');
  const { round } = rig.app.state();
  return { rig, lie: lieOf(round, round.turn) };
}

test('the arrows change the club, and its row leads back to it from the aim', async () => {
  const { rig } = await onTee();
  await clickOn(rig, '▶', [160, 184, 320, 200]);
  await rig.clickAt(...GO_ON);
  expect(top(rig)).toMatchObject({ club: '3W', stage: 'aim' });
  await clickOn(rig, '3-wood');
  expect(top(rig).stage).toBe('club');
});

test.for([350, 12, 25])('a click on ground that lies at %i degrees aims there', async (heading) => {
  for (const part of ['view', 'plan']) {
    const { rig, lie } = await onTee();
    const spot = ahead(lie.from, heading, part === 'view' ? 200 : 150);
    const show = part === 'view' ? cameraFor(lie, top(rig).heading).project : panelMapping(lie);
    await rig.clickAt(...show(spot).map(Math.round));
    expect(top(rig).stage).toBe('aim');
    expect(Math.abs(top(rig).heading - heading), part).toBeLessThanOrEqual(1);
  }
});

test('a drag on the view does not run away as the view turns, and a hover does nothing', async () => {
  const { rig } = await onTee();
  rig.look();
  rig.pointer.down(1, { x: 116, y: 46 });
  for (const x of [140, 171, 171, 171]) rig.pointer.move(1, { x, y: 46 });
  rig.pointer.up(1);
  rig.pointer.move(1, { x: 20, y: 46 });
  expect(top(rig).heading).toBe(15);
});

test('a double click only starts the bar, but a click 350 ms on stops it', async () => {
  for (const [ticks, name] of [
    [9, 'shot'],
    [21, 'stroke'],
  ]) {
    const { rig } = await onTee();
    for (const _ of ['aim', 'swing']) await rig.clickAt(...GO_ON);
    rig.tick(ticks);
    rig.pace((ticks * 1000) / 60);
    await rig.clickAt(...GO_ON);
    expect(top(rig).name).toBe(name);
  }
});

test('the running bar can be paused or backed out of', async () => {
  const { rig } = await onTee();
  for (const _ of ['aim', 'swing']) await rig.clickAt(...GO_ON);
  await rig.clickAt(308, 8);
  await clickOn(rig, 'Play on');
  await clickOn(rig, 'Back');
  expect(top(rig).stage).toBe('aim');
});
