import { describe, expect, test } from 'vitest';
import { openStore } from '../../../electron/store/open-store.ts';
import { CLASSIC } from '../../../holes/classic.ts';
import { verifyRound } from '../../../renderer/core/replay.ts';
import { scorecardOf } from '../../../renderer/core/scorecard.ts';
import { soundOf } from '../../../renderer/minigolf/happenings.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
import { ticksDue } from '../../../renderer/platform/frame-loop.ts';
import { point } from '../../../renderer/tandy/framebuffer.ts';
import { BADGE_TUNES } from '../../../renderer/ui/sounds.ts';
import { changesDisk, faultyDisk, tempFolder } from '../../electron/store/fixtures.ts';
import { atTee, playersNamed, startRig } from '../app/rig.ts';
import { fresh, played, SINK, TAP } from '../core/rounds.ts';

const strokesIn = (rig) => (rig.saved.round?.actions ?? []).filter(({ type }) => type === 'stroke');

/** On a hole where a 5 drops. */
async function inYard(round = fresh(), options = {}) {
  const rig = startRig({ opening: { unfinished: [round] }, ...options });
  await rig.press('Enter');
  return rig;
}

test("two presses reach the tee with last time's players", async () => {
  const rig = await atTee();
  expect(rig.said()).toMatch(/^Hole 1, par \d. Ann to play stroke 1/);
  expect(rig.sounds).toContain(BADGE_TUNES.cat);
});

test.for([30, 60, 144])(
  'a stroke rolls to the same pixel in the same time at %i frames a second',
  async (rate) => {
    const rig = await inYard();
    await rig.press('ArrowDown', 'ArrowDown', '7');
    let [frames, owed] = [0, 0];
    for (; rig.app.isMoving(); frames++) {
      const due = ticksDue(owed, 1000 / rate);
      owed = due.carry;
      rig.tick(due.ticks);
      rig.pixels();
    }
    const { ball } = played(fresh(), { ...TAP, angle: 350, power: 7 }).turn;
    expect(point(rig.pixels(), ...ball)).toBe(14);
    expect(Math.abs(frames / rate - 0.45 * 7)).toBeLessThan(0.06);
  },
);

describe('stray keys', () => {
  test('a digit held or pressed while the ball rolls never plays the next stroke', async () => {
    const rig = await inYard();
    rig.down('1');
    while (rig.app.isMoving()) {
      await rig.press('2');
      rig.down({ key: '1', repeat: true });
      rig.tick();
    }
    rig.down({ key: '1', repeat: true });
    await rig.settle();
    expect(strokesIn(rig)).toEqual([TAP]);
  });

  test.for([
    ['the next player', fresh(), /^Next: Ben/],
    ['the scoreboard', played(fresh(), SINK), /^Scores after hole 1/],
  ])('hammering 9 through a hole-out stops at %s', async ([, round, screen]) => {
    const rig = await inYard(round);
    let ticksToScreen = 0;
    for (let tick = 0; tick < 900; tick++) {
      await rig.press('9');
      rig.down({ key: ' ', repeat: true });
      rig.tick();
      if (/took/.test(rig.said())) ticksToScreen++;
    }
    expect(strokesIn(rig)).toHaveLength(round.actions.length + 1);
    expect(ticksToScreen).toBe(180);
    expect(rig.said()).toMatch(screen);
  });

  test.for(['Space', 'Enter'])('%s skips the pause after the cup', async (key) => {
    const rig = await inYard();
    await rig.press('5');
    await rig.until(/Hole in one/);
    await rig.press(key);
    expect(rig.said()).toMatch(/^Next: Ben/);
  });

  test('an arrow held through Alt+Tab pauses the game, and turns no more', async () => {
    const rig = await inYard();
    rig.down('ArrowUp');
    rig.blur();
    expect(rig.said()).toMatch(/^Paused/);
    await rig.press('Enter');
    expect(rig.app.isMoving()).toBe(false);
    await rig.press('1');
    expect(strokesIn(rig)[0].angle).toBe(5);
  });
});

test('Space hurries the ball, and a bounce clicks', async () => {
  const rig = await inYard();
  await rig.press('ArrowDown', '8');
  rig.down('Space');
  let ticks = 0;
  for (; rig.app.isMoving(); ticks++) rig.tick();
  expect(ticks).toBe(Math.ceil((27 * 8 + 1) / 4));
  expect(rig.sounds).toContain(soundOf('bounce'));
});

test('M silences the game, and is remembered', async () => {
  const rig = await inYard();
  await rig.press('m');
  rig.sounds.length = 0;
  await rig.press('5');
  await rig.until(/took/);
  expect([rig.sounds, rig.saved.settings.muted]).toEqual([[], true]);
});

test("a hole's clock runs while aiming, and stops on pause", async () => {
  const holes = [
    {
      ...fresh().course.holes[0],
      pieces: [{ kind: 'bear', box: [200, 50, 216, 150], period: 240 }],
    },
  ];
  const rig = await inYard(fresh({ course: { name: 'Den', holes } }));
  rig.tick(30);
  await rig.press('Escape');
  rig.tick(100);
  await rig.press('Escape');
  rig.tick(7);
  await rig.press('1');
  expect(strokesIn(rig)[0].tick).toBe(37);
});

test('the caddie swings the arrow, names the digit, and is noted on the card', async () => {
  const rig = await atTee();
  await rig.holeOut();
  expect(rig.saved.round.scores[0][0]).toBeLessThanOrEqual(CLASSIC.holes[0].par);
  expect(rig.saved.round.marks).toEqual([{ seat: 0, mark: 'caddie' }]);
});

test('rivals play by ordinary strokes, whatever is pressed', async () => {
  const rig = await atTee({ players: [], settings: { rivals: ['strong', 'gentle'], holes: 3 } });
  await rig.press('ArrowUp', '1');
  expect(strokesIn(rig)).toEqual([]);
  await rig.until(/^Scores after hole 1/);
  expect(rig.saved.round.scores.map(([first]) => first > 0)).toEqual([true, true]);
});

test('starting a new round keeps the unfinished one', async () => {
  const rig = startRig({
    players: playersNamed(['Cy']),
    opening: { unfinished: [played(fresh(), TAP)] },
  });
  await rig.choose('Play mini golf', 'Start');
  await rig.press('1', 'Escape');
  await rig.choose('Save and go', 'Album and cards', 'Unfinished rounds', 'Yard');
  expect(rig.said()).toMatch(/Ann to play stroke 2/);
});

test('between holes a player joins, and everyone can finish with a winner', async () => {
  const rig = await inYard(played(fresh(), SINK), { players: playersNamed(['Cy']) });
  await rig.press('Escape');
  await rig.choose('Pick up');
  await rig.press('Space');
  await rig.choose('Players', 'Cy', 'Done', 'Finish here', 'Finish');
  expect(await rig.until(/./)).toMatch(
    /winner! Ann\. Ann: .+ A hole in one! Ben: .+ Cy: .+ Ready to tee off/,
  );
  expect(rig.saved.round).toMatchObject({ turn: null, away: [] });
});

test('practice goes back to its list, and is not saved', async () => {
  const rig = startRig();
  await rig.press('Enter', 'Escape');
  await rig.choose('Practise', 'Any hole', '7.');
  expect(rig.said()).toMatch(/^Hole 7/);
  await rig.holeOut();
  await rig.press('Space');
  expect([rig.said(), rig.saved.round]).toEqual([
    expect.stringMatching(/^Practise a hole/),
    undefined,
  ]);
});

test.for([
  ['ENOSPC', 'the disk is full'],
  ['EACCES', 'permission was refused'],
  ['EBUSY', 'the file is in use'],
])(
  '%s on the disk is shown, play goes on, and the newest round is saved in the end',
  async ([code, cause]) => {
    const home = tempFolder();
    const disk = faultyDisk((call) => changesDisk(call) && code);
    const rig = await inYard(fresh(), { service: openStore(home, disk) });
    for (const _ of [1, 2]) {
      await rig.press('1');
      await rig.until(/to play/);
      await rig.wait(3000);
    }
    expect(rig.heard.filter((text) => text.includes(cause))).toHaveLength(1);
    expect(point(rig.pixels(), 0, 0)).toBe(4);
    disk.heal();
    await rig.wait(3000);
    expect(rig.said()).toMatch(/^Saved/);
    expect((await openStore(home).open()).unfinished).toMatchObject([{ turn: { strokes: 2 } }]);
  },
);

test('left alone, the title shows a rival for a minute, and then rests', async () => {
  const rig = startRig();
  await rig.wait(30_000);
  const pictures = new Set();
  let ticks = 0;
  for (; rig.app.isMoving(); ticks += 60) {
    rig.tick(60);
    await rig.settle();
    pictures.add(Buffer.from(rig.pixels()).toString('base64'));
  }
  await rig.wait(600_000);
  expect([ticks, rig.app.isMoving(), rig.saved]).toEqual([3600, false, {}]);
  expect(pictures.size).toBeGreaterThan(30);
});

test('help can be changed in mid-hole, is remembered, and shows on the card once it is used', async () => {
  const players = playersNamed(['Ann']);
  const rig = await inYard(played(fresh({ players }), TAP), { players });
  await rig.press('Escape');
  await rig.find('Help');
  await rig.press('ArrowLeft');
  expect([rig.said(), rig.saved.round.marks]).toEqual([expect.stringMatching(/^Help, Lots/), []]);
  await rig.press('Escape', '1');
  expect(rig.saved.round.turn.ball[0]).toBeGreaterThan(90);
  expect(scorecardOf(rig.saved.round).players[0].marks).toEqual(['help']);
  expect([rig.saved.roster.players[0].help, verifyRound(rig.saved.round, MINIGOLF).ok]).toEqual([
    'lots',
    true,
  ]);
});
