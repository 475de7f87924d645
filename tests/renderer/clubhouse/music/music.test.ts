import { describe, expect, test } from 'vitest';
import { TITLE_THEME } from '../../../../renderer/clubhouse/music/scores.ts';
import { arrange } from '../../../../renderer/tandy/score.ts';
import { MOVE } from '../../../../renderer/ui/sounds.ts';
import { atTee, playersNamed, startRig } from '../../app/rig.ts';

const THEME = arrange(TITLE_THEME);
const atTitle = (settings = {}) => startRig({ players: playersNamed(['Ann']), settings });

async function withTheme(settings = {}) {
  const rig = atTitle(settings);
  await rig.wait(1000);
  return rig;
}

const INTERRUPTIONS = [
  ['play', (rig) => rig.press('Enter', 'Enter')],
  ['big golf', (rig) => rig.choose('Play big golf', 'Start')],
  ['M, even if it is pressed again', (rig) => rig.press('m', 'm')],
  ['Sound in the settings', (rig) => rig.choose('Settings', 'Sound')],
  ['leaving the window', (rig) => rig.blur()],
];

describe('the theme', () => {
  test('waits for the title, plays once, and is not started again by a return to it', async () => {
    const rig = atTitle();
    expect(rig.tune()).toBeNull();
    await rig.wait(1000);
    expect(rig.tune().sound).toEqual(THEME);
    rig.finishTune();
    await rig.press('Enter', 'Escape');
    await rig.wait(20_000);
    expect(rig.tune()).toBeNull();
  });

  test('goes on through the menus and their sounds', async () => {
    const rig = await withTheme();
    const playing = rig.tune();
    await rig.choose('Players');
    await rig.press('Escape');
    await rig.wait(1000);
    expect(rig.sounds).toContain(MOVE);
    expect(rig.tune()).toBe(playing);
  });

  test.for(INTERRUPTIONS)('is ended, or never begun, by %s', async ([, interrupt]) => {
    for (const rig of [await withTheme(), atTitle()]) {
      await interrupt(rig);
      await rig.wait(1000);
      expect(rig.tune()).toBeNull();
    }
  });

  test('gives way to the tune of a place', async () => {
    const rig = await withTheme({ course: 'seaside' });
    await rig.press('Enter', 'Enter');
    expect(rig.tune().sound).not.toEqual(THEME);
    rig.blur();
    expect(rig.tune()).toBeNull();
  });

  test.for([{ muted: true }, { musicVolume: 0 }])('is not played with %o', async (settings) => {
    expect((await withTheme(settings)).tune()).toBeNull();
  });

  test('does not play over bad news at the start', async () => {
    const rig = startRig({
      opening: {
        notices: [{ cause: 'folderUnreadable', folder: 'rounds', because: { cause: 'diskFull' } }],
      },
    });
    await rig.wait(1000);
    expect(rig.tune()).toBeNull();
  });
});

describe('the volume of the music', () => {
  async function atMusic(settings = {}) {
    const rig = await withTheme(settings);
    await rig.choose('Settings');
    await rig.find('Music');
    return rig;
  }

  test('starts gentle, and no louder than a family had set its sounds', async () => {
    expect((await atMusic({ volume: 5 })).said()).toMatch(/^Music, 2 of 5/);
    expect((await atMusic({ volume: 1 })).said()).toMatch(/^Music, 1 of 5/);
  });

  test('changes what is playing without starting it again, and is kept', async () => {
    const rig = await atMusic();
    const playing = rig.tune();
    await rig.press(...Array(4).fill('ArrowRight'));
    expect(rig.tune()).toBe(playing);
    expect(playing.gain).toBe(1);
    expect(rig.saved.settings).toMatchObject({ musicVolume: 5, volume: 3 });
  });

  test('goes down to off, which leaves the other sounds, and round by Enter', async () => {
    const rig = await atMusic();
    await rig.press(...Array(3).fill('ArrowLeft'));
    expect([rig.said(), rig.tune()]).toEqual([expect.stringMatching(/^Music, Off/), null]);
    rig.sounds.length = 0;
    const volumes = [];
    for (let press = 0; press < 6; press++) {
      await rig.press('Enter');
      volumes.push(rig.saved.settings.musicVolume);
    }
    expect([volumes, rig.sounds.length]).toEqual([[1, 2, 3, 4, 5, 0], 6]);
  });

  test('is heard when nothing was playing, even from mute', async () => {
    for (const rig of [await atMusic(), await atMusic({ muted: true })]) {
      rig.finishTune();
      await rig.press('ArrowRight');
      expect(rig.tune().sound).toEqual(THEME);
    }
  });

  test('stays where it was when the other volume changes', async () => {
    const rig = await atMusic();
    await rig.press('ArrowUp', 'ArrowLeft', 'ArrowLeft');
    expect(rig.saved.settings).toMatchObject({ volume: 1, musicVolume: 2 });
  });

  test('can be tried in a pause, and the music ends with the pause', async () => {
    const rig = await atTee();
    await rig.press('Escape');
    await rig.choose('Settings', 'Music');
    expect(rig.tune().sound).toEqual(THEME);
    await rig.press('Escape', 'Escape');
    expect(rig.tune()).toBeNull();
  });
});
