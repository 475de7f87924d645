import { expect, test } from 'vitest';
import { course } from '../../../../holes/course.ts';
import { SCENERIES } from '../../../../holes/hole.ts';
import { sceneryOf } from '../../../../renderer/minigolf/scenery/scenery.ts';
import { chipPitch, lengthOf } from '../../../../renderer/tandy/sound-chip.ts';
import { BADGE_TUNES } from '../../../../renderer/ui/sounds.ts';
import { atTee, playersNamed, startRig } from '../../app/rig.ts';
import { lane } from '../holes.ts';

const tuneOf = (scenery) => sceneryOf({ scenery })?.tune;
const pitches = (sound) => sound.map(({ hertz }) => hertz);

const atTheFair = (settings = {}) => atTee({ settings: { course: 'adventure', ...settings } });

test.for(SCENERIES.filter(tuneOf))('the tune of %s is short, and the chip can play it', (name) => {
  const tune = tuneOf(name);
  expect(lengthOf(tune)).toBeLessThan(8000);
  expect(new Set(tune.map(({ voice }) => voice)).size).toBeGreaterThan(1);
  for (const { voice, hertz } of tune)
    if (voice !== 'noise') expect(Math.abs(chipPitch(hertz) / hertz - 1)).toBeLessThan(0.015);
});

test('a round begins with the tune of its place, after that of any animal', async () => {
  const { sound } = (await atTheFair()).tune();
  expect(pitches(sound)).toEqual(pitches(tuneOf('fair')));
  expect(sound[0].at).toBeGreaterThan(Math.max(...Object.values(BADGE_TUNES).map(lengthOf)));
});

test('aiming leaves it playing, and the stroke ends it', async () => {
  const rig = await atTheFair();
  await rig.press('ArrowUp');
  expect(rig.tune()).not.toBeNull();
  await rig.press('1');
  await rig.until(/to play/);
  expect(rig.tune()).toBeNull();
});

test('it obeys the sound settings, even half way through', async () => {
  expect((await atTheFair({ muted: true })).tune()).toBeNull();
  expect((await atTheFair({ musicVolume: 0 })).tune()).toBeNull();
  const [soft, loud] = [await atTheFair({ musicVolume: 1 }), await atTheFair({ musicVolume: 3 })];
  expect(soft.tune().gain).toBeLessThan(loud.tune().gain);
  await loud.press('m');
  expect(loud.tune()).toBeNull();
});

test('choosing a course plays its first phrase, and practice has no tune', async () => {
  const rig = startRig({ players: playersNamed(['Ann']) });
  await rig.choose('Play mini golf', 'Course', 'Adventure');
  expect(lengthOf(rig.tune().sound) / lengthOf(tuneOf('fair'))).toBeCloseTo(0.5, 0);
  await rig.choose('Practise', 'Any hole');
  await rig.press('Enter');
  expect([rig.app.state().round.practice, rig.tune()]).toEqual([true, null]);
});

test('a round that travels has each place’s tune once, on arriving', async () => {
  const holes = ['park', 'winter', 'winter', 'space', 'winter'].map((scenery) =>
    lane([], { par: 2, scenery }),
  );
  const rig = await atTee({
    players: playersNamed(['Ann']),
    settings: { course: 'own:trip' },
    opening: { courses: [{ id: 'trip', course: course('Trip', holes) }] },
  });
  const heard = [];
  for (const _ of holes) {
    heard.push(rig.tune() && pitches(rig.tune().sound));
    await rig.press('Escape');
    await rig.choose('Pick up');
    await rig.press(' ', ' ');
  }
  expect(heard).toEqual([null, pitches(tuneOf('winter')), null, pitches(tuneOf('space')), null]);
});

test.for(['classic', '1989'])('a round of %s has none', async (course) => {
  expect((await atTee({ settings: { course } })).tune()).toBeNull();
});
