import { expect, test } from 'vitest';
import { playersNamed, startRig } from '../app/rig.ts';
import { shows } from '../tandy/shows.ts';

async function atSetUp() {
  const rig = startRig({ players: playersNamed(['Ann']) });
  await rig.choose('Play big golf');
  return rig;
}

async function afterAPutt() {
  const rig = await atSetUp();
  await rig.press('Enter', 'ArrowLeft', 'Space', 'Space', 'Space');
  await rig.until(/to play stroke 2/);
  return rig;
}

test('H at set-up shows the keys of the game being set up, whichever was played last', async () => {
  const rig = await atSetUp();
  await rig.press('h');
  expect(rig.said()).toContain('Club, then aim, then power');
  await rig.press('Escape', 'Enter', 'Escape');
  await rig.choose('Go to title', 'Play mini golf');
  await rig.press('h');
  expect(rig.said()).toContain('The caddie');
});

test("off the tee, the driver has the 3-wood's reach", async () => {
  const rig = await afterAPutt();
  await rig.find('Driver', 'ArrowLeft');
  expect(['Driver', '228 m', '242 m'].map((text) => shows(rig.pixels(), text))).toEqual([
    true,
    true,
    false,
  ]);
});

test("a replay shows the hole's name as well as its keys", async () => {
  const rig = await afterAPutt();
  const missing = (...texts) => texts.filter((text) => !shows(rig.pixels(), text));
  await rig.press('r');
  expect(missing('Hole 1  Four Corners', 'Par 4', 'Stop', 'Speed 1')).toEqual([]);
  await rig.press('Space');
  expect(missing('Hole 1  Four Corners', 'Play', 'GIF')).toEqual([]);
});
