import { describe, expect, test } from 'vitest';
import { forEachRow, PLAYGROUND } from '../../../../holes/shape.ts';
import { doJob } from '../../../../renderer/app/jobs.ts';
import { advance, outcomeOf } from '../../../../renderer/core/advance.ts';
import { checkShape } from '../../../../renderer/core/read-document.ts';
import { checkedReplay } from '../../../../renderer/core/replay.ts';
import { RoundSchema } from '../../../../renderer/core/round.ts';
import { along } from '../../../../renderer/minigolf/angles.ts';
import { lookUp } from '../../../../renderer/minigolf/catalogue.ts';
import { soundOf } from '../../../../renderer/minigolf/happenings.ts';
import { CADDIE_BUTTON } from '../../../../renderer/minigolf/pictures/controls.ts';
import { lieOf, MINIGOLF } from '../../../../renderer/minigolf/referee.ts';
import { trace } from '../../../../renderer/minigolf/trace.ts';
import { point } from '../../../../renderer/tandy/framebuffer.ts';
import { BLACK, BLUE, WHITE } from '../../../../renderer/tandy/palette.ts';
import { padWith, rigWorld } from '../../app/hands.ts';
import { playersNamed, startRig } from '../../app/rig.ts';
import { placesOf } from '../../app/sight.ts';
import { fromPause, labelsOf, resumed } from '../../clubhouse/round-rig.ts';
import {
  atFirstTee,
  ballOn,
  bestFor,
  FAMILY,
  hit,
  holeOut,
  playHole,
  roundIn,
  shows,
  ticksToLeave,
  topOf,
} from './rig.ts';

const COURSE = lookUp('1989');
const [FIRST, SECOND] = [0, 1].map(COURSE.holeAt);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Whether these texts stand on one line, in this order. */
function hasLine(rig, label, ...values) {
  const screen = rig.pixels();
  return placesOf(screen, label).some(([x, y]) => {
    let from = x;
    return values.every((value) => {
      [from] = placesOf(screen, `${value}`, [from + 4, y - 4, 320, y + 4])[0] ?? [];
      return from !== undefined;
    });
  });
}

function coloursIn(rig, box) {
  const [screen, colours] = [rig.pixels(), new Set()];
  forEachRow(box, (left, right, y) => {
    for (let x = left; x <= right; x++) colours.add(point(screen, x, y));
  });
  return colours;
}

/** Where the ball is seen at each tick of the stroke that has just been struck. */
function watchBall(rig) {
  const places = [];
  for (; topOf(rig).name === 'stroke'; rig.tick()) places.push(ballOn(rig.pixels()));
  return places;
}

describe('the screen', () => {
  test('has the eighteen holes of the course 1989, a yellow ball, a white hole and blue between', async () => {
    const rig = await atFirstTee();
    expect(roundIn(rig).course.holes).toEqual([...Array(18).keys()].map(COURSE.holeAt));
    const screen = rig.pixels();
    expect(ballOn(screen)).toEqual(FIRST.tee);
    expect(point(screen, ...FIRST.cup)).toBe(WHITE);
    expect(point(screen, FIRST.cup[0], FIRST.cup[1] + 8)).toBe(BLUE);
  });

  test('keeps the hole, its par, the player and the strokes up to date', async () => {
    const rig = await atFirstTee();
    const expectRows = (hole, par, name, strokes) => {
      expect(hasLine(rig, 'HOLE', hole, 'PLAYER', name)).toBe(true);
      expect(hasLine(rig, 'PAR', par, 'STROKES', strokes)).toBe(true);
    };
    expectRows(1, FIRST.par, 'Ann', 0);
    await rig.press('1');
    expectRows(1, FIRST.par, 'Ann', 1);
    ticksToLeave(rig);
    await holeOut(rig);
    ticksToLeave(rig);
    expectRows(1, FIRST.par, 'Ben', 0);
    await playHole(rig, [0]);
    ticksToLeave(rig);
    expectRows(2, SECOND.par, 'Ann', 0);
  });

  test('shows whose turn it is by their animal too', async () => {
    const [cat, other] = await Promise.all(
      FAMILY.map(({ badge }) => atFirstTee(['Ann'], { players: [{ ...FAMILY[0], badge }] })),
    );
    expect(cat.pixels()).not.toEqual(other.pixels());
  });

  test.for([
    ['ArrowUp', 90],
    ['PageUp', 90],
    ['ArrowLeft', 180],
    ['ArrowDown', 270],
  ])('has an arrow from the ball, which %s turns', async ([key, angle]) => {
    const rig = await atFirstTee();
    const shaft = () =>
      [6, 14, 22].map((far) => point(rig.pixels(), ...along(FIRST.tee, angle, far)));
    expect(shaft()).not.toEqual([WHITE, WHITE, WHITE]);
    await rig.press(...Array(36).fill(key));
    expect(shaft()).toEqual([WHITE, WHITE, WHITE]);
    await rig.press('1');
    expect(roundIn(rig).actions).toMatchObject([{ angle }]);
  });
});

describe('the ball', () => {
  /** A fairway as wide as the screen, with the cup out of the way. */
  async function onOpenGround() {
    const round = roundIn(await atFirstTee(['Ann']));
    const open = {
      ...FIRST,
      tee: [8, 100],
      cup: [300, 40],
      field: [[0, 20, 319, 180]],
      pieces: [],
    };
    return resumed({
      ...round,
      course: { ...round.course, holes: round.course.holes.with(0, open) },
    });
  }

  test.for([
    [1, 12],
    [3, 108],
    [5, 300],
  ])(
    'goes for the digit %i at one even speed, and stops dead after %i moves',
    async ([power, moves]) => {
      const rig = await onOpenGround();
      await hit(rig, { angle: 0, power });
      const evenly = Array.from({ length: moves / 2 + 1 }, (_, tick) => [8 + 2 * tick, 100]);
      expect(watchBall(rig)).toEqual(evenly);
      expect(ballOn(rig.pixels())).toEqual([8 + moves, 100]);
    },
  );

  test('clicks at each bounce', async () => {
    const rig = await onOpenGround();
    const stroke = { angle: 70, power: 9, tick: 0 };
    const { terrain, from } = lieOf(roundIn(rig), roundIn(rig).turn);
    const { bounces } = trace(terrain, from, stroke);
    await hit(rig, stroke);
    ticksToLeave(rig);
    expect(bounces).toBeGreaterThan(4);
    expect(rig.sounds.filter((sound) => sound === soundOf('bounce'))).toHaveLength(bounces);
  });

  test('slides to the middle of the cup, three seconds pass, and the next player begins', async () => {
    const rig = await atFirstTee();
    let places = [];
    while (topOf(rig).name === 'aim') {
      await hit(rig, bestFor(rig));
      places = watchBall(rig);
    }
    const distances = places
      .slice(-9)
      .map(([x, y]) => Math.hypot(x - FIRST.cup[0], y - FIRST.cup[1]));
    expect(distances[0]).toBeGreaterThan(2);
    expect(distances).toEqual(distances.toSorted((a, b) => b - a));
    expect(ballOn(rig.pixels())).toEqual(FIRST.cup);
    await rig.press('Space', '5');
    expect(ticksToLeave(rig)).toBe(3 * 60);
    expect(rig.said()).toMatch(/^Hole 1, par \d\. Ben to play stroke 1\./);
  });

  test('is not struck for the next player by a child who is still drumming', async () => {
    const rig = await atFirstTee();
    await holeOut(rig);
    rig.pace(500);
    for (let press = 0; press < 12; press++) {
      await rig.press('7');
      rig.tick(30);
    }
    expect(roundIn(rig).turn).toMatchObject({ seat: 1, strokes: 0 });
  });
});

describe('there is no', () => {
  test('stroke limit', async () => {
    const rig = await atFirstTee(['Ann'], {
      settings: { house: { limit: 7, lipOut: true, team: false } },
    });
    const strokes = await holeOut(rig, 12);
    expect(strokes).toBeGreaterThan(12);
    expect(roundIn(rig).scores[0][0]).toBe(strokes);
  });

  test('help, even for a player who has lots elsewhere', async () => {
    const plain = await atFirstTee();
    const rig = await atFirstTee(['Ann', 'Ben'], { players: playersNamed(['Ann', 'Ben'], 'lots') });
    expect(rig.pixels()).toEqual(plain.pixels());
    for (const each of [plain, rig]) await each.press('3');
    expect(roundIn(rig)).toEqual(roundIn(plain));
    expect(rig.app.state().roster.players[0].help).toBe('lots');
  });

  test.for([
    ['caddie', 'c'],
    ['undo', 'Backspace'],
  ])('%s, and the key says so', async ([aid, key]) => {
    const rig = await atFirstTee();
    await rig.press('1');
    ticksToLeave(rig);
    const before = roundIn(rig);
    await rig.press(key);
    expect(rig.said()).toBe(`There was no ${aid} in 1989.`);
    await rig.clickAt(284, 8);
    expect(roundIn(rig)).toBe(before);
  });

  test("caddie's button, and no worker is asked for advice", async () => {
    const jobs = [];
    const work = (job) => jobs.push(job.type) && doJob(job);
    const rig = await atFirstTee(['Ann'], { work });
    await rig.press('1');
    ticksToLeave(rig);
    await rig.press('ArrowUp');
    expect(coloursIn(rig, CADDIE_BUTTON.box)).toEqual(new Set([BLACK]));
    expect(jobs).toEqual([]);
  });

  test('sign of them in the pause menu or among the keys', async () => {
    const rig = await atFirstTee();
    await rig.press('1');
    ticksToLeave(rig);
    await rig.press('Escape');
    expect(await labelsOf(rig)).toEqual([
      'Replay a stroke',
      'Pick up the ball',
      'Scorecard',
      'Keys',
      'Settings',
      'Save and go to title',
      'Play on',
    ]);
    await rig.choose('Keys');
    expect(rig.said()).toMatch(/Page Up/);
    expect(rig.said()).not.toMatch(/caddie|undo/i);
  });

  test('way to have them by a file', async () => {
    const round = advance(
      roundIn(await atFirstTee()),
      { type: 'stroke', angle: 0, power: 1 },
      MINIGOLF,
    );
    for (const move of [{ type: 'caddie' }, { type: 'help', help: 'lots' }])
      expect(outcomeOf(round, move, MINIGOLF).problem).toEqual({ cause: 'barred', aid: move.type });
    const undone = { ...round, actions: [...round.actions, { type: 'undo' }] };
    expect(checkedReplay(undone, MINIGOLF).problem.because).toEqual({
      cause: 'barred',
      aid: 'undo',
    });
    expect(MINIGOLF.limit({ ...round, house: { ...round.house, limit: 7 } }, 0)).toBeNull();
    expect(checkShape(RoundSchema, round).ok).toBe(true);
    for (const wrong of [{ mode: 'team' }, { game: 'links' }, { house: { year: 1983 } }])
      expect(checkShape(RoundSchema, { ...round, ...wrong }).ok).toBe(false);
  });
});

describe('between holes', () => {
  test('all the totals and the running par show for a few seconds, and play goes on by itself', async () => {
    const rig = await atFirstTee();
    const first = await playHole(rig);
    expect(ticksToLeave(rig)).toBe(4 * 60);
    expect(rig.said()).toMatch(/^Hole 2, par \d\. Ann to play stroke 1\./);
    const second = await playHole(rig);
    for (const [seat, { name }] of FAMILY.entries())
      expect(hasLine(rig, name, second[seat], first[seat] + second[seat])).toBe(true);
    expect(hasLine(rig, 'PAR', SECOND.par, FIRST.par + SECOND.par)).toBe(true);
    await rig.press('Space');
    expect(rig.said()).toMatch(/^Hole 3/);
  });

  test('at the end of eighteen the lowest score is congratulated', async () => {
    const rig = await atFirstTee(['Ben', 'Ann']);
    const holes = [];
    while (topOf(rig).name === 'aim') {
      holes.push(await playHole(rig, [2, 0]));
      ticksToLeave(rig);
    }
    const [ben, ann] = [0, 1].map((seat) => sum(holes.map((hole) => hole[seat])));
    expect([holes.length, ann < ben]).toEqual([18, true]);
    expect(rig.said()).toBe(`Congratulations, Ann! You have the lowest score, ${ann}.`);
    expect(shows(rig, `You have the lowest score, ${ann}.`)).toBe(true);
    const inks = coloursIn(rig, [160, 56, 319, 156]);
    expect(FAMILY.map(({ colour }) => inks.has(colour))).toEqual([true, false]);
    expect(checkedReplay(rig.saved.round, MINIGOLF).ok).toBe(true);

    await rig.press('Backspace');
    expect(rig.said()).toBe('There was no undo in 1989.');
    await rig.press('Space');
    await rig.choose('Play again');
    await rig.press('Enter', 'Enter', 'Enter', 'Enter');
    expect(roundIn(rig)).toMatchObject({
      players: [{ name: 'Ben' }, { name: 'Ann' }],
      actions: [],
    });
  });

  test('a click leaves the three seconds alone and goes on from the totals, unless it is on Pause', async () => {
    const rig = await atFirstTee(['Ann']);
    await holeOut(rig);
    for (const name of ['result1989', 'aim']) {
      await rig.clickAt(308, 8);
      expect(rig.said()).toMatch(/^Paused/);
      await rig.press('Escape');
      await rig.clickAt(160, 100);
      expect(topOf(rig).name).toBe(name);
      if (name !== 'aim') ticksToLeave(rig);
    }
  });

  test('two share a pad, and the one who goes on tapping does not play for the other', async () => {
    const rig = await atFirstTee();
    await holeOut(rig);
    const { actions } = roundIn(rig);
    for (let taps = 0; taps < 10; taps++) {
      rig.readPads([padWith()], 250);
      rig.readPads([padWith({ down: ['a'] })], 250);
      rig.tick(30);
    }
    expect(roundIn(rig).actions).toEqual(actions);
    await rigWorld(rig).tap('a');
    expect(roundIn(rig).turn).toMatchObject({ seat: 1, strokes: 1 });
  });

  test('rivals get round by themselves, with no limit to end a hole for them', async () => {
    const rig = await atFirstTee(['Robo Mouse', 'Robo Panda', 'Robo Lion']);
    for (let hole = 1; hole <= 18; hole++) await rig.until(RegExp(`^Scores after hole ${hole}\\.`));
    expect(await rig.until(/^Congratulations/)).toMatch(/Robo Lion/);
  });

  test('a tie is shared, and a round that was finished early can go on', async () => {
    const rig = await atFirstTee();
    const [strokes] = await playHole(rig, [0, 0]);
    await fromPause(rig, 'Finish here', 'Finish');
    expect(rig.said()).toMatch(
      `Congratulations, Ann and Ben! You share the lowest score, ${strokes}.`,
    );
    await rig.press('Backspace');
    await rig.choose('Go back');
    expect(await rig.until(/to play/)).toMatch(/^Hole 2, par \d\. Ann/);
    expect(roundIn(rig).marks).toEqual([]);
  });
});

describe('underneath', () => {
  test('it is saved at each stroke, and Continue brings back the same screen', async () => {
    const rig = await atFirstTee(['Ann', 'Gran']);
    await playHole(rig);
    ticksToLeave(rig);
    await rig.press('2');
    const { round } = rig.saved;
    ticksToLeave(rig);
    expect(round).toMatchObject({ version: 2, source: '1989', house: { year: 1989, limit: null } });
    expect((await resumed(round)).pixels()).toEqual(rig.pixels());
  });

  test('a pause stops the three seconds and the totals', async () => {
    const rig = await atFirstTee(['Ann']);
    await holeOut(rig);
    for (const ticks of [180, 210]) {
      rig.tick(100);
      const before = rig.pixels().slice();
      rig.blur();
      rig.tick(1000);
      expect(rig.pixels()).not.toEqual(before);
      await rig.press('Escape');
      expect(rig.pixels()).toEqual(before);
      expect(ticksToLeave(rig)).toBe(ticks - 100);
    }
  });

  test('a player who is stuck picks up from the pause menu, once they have agreed to the score', async () => {
    const rig = await atFirstTee();
    const board = coloursIn(rig, PLAYGROUND);
    await fromPause(rig, 'Pick up');
    expect(rig.said()).toMatch(/^Pick up Ann's ball, and score 10\?\nIt cannot be taken back\. No/);
    await rig.press('Enter');
    expect(roundIn(rig).actions).toEqual([]);
    await rig.choose('Pick up the ball', 'Pick up');
    expect(shows(rig, 'Ann picks up, and scores 10.')).toBe(true);
    expect(coloursIn(rig, PLAYGROUND), 'no animal comes on').toEqual(board);
    expect(await rig.until(/to play/)).toMatch(/Ben to play stroke 1/);
    expect(rig.saved.round.scores[0][0]).toBe(10);
  });

  test('four strokes over par, the screen says how to pick up', async () => {
    const rig = await atFirstTee();
    for (let strokes = 0; strokes < FIRST.par + 4; strokes++) {
      expect([shows(rig, 'pick up'), /pick up/.test(rig.said())]).toEqual([false, false]);
      await hit(rig, { angle: 90, power: 1 });
      ticksToLeave(rig);
    }
    expect(rig.said()).toMatch(/The pause menu can pick up the ball\.$/);
    expect(shows(rig, 'Esc to pick up')).toBe(true);
    await fromPause(rig, 'Pick up the ball', 'Pick up');
    await rig.until(/Ben to play/);
    expect(shows(rig, 'pick up')).toBe(false);
  });

  test('its rules stay out of the plain game, which is still two presses from the title', async () => {
    const rig = await atFirstTee();
    await fromPause(rig, 'Go to title');
    await rig.press('Enter', 'Enter');
    expect(roundIn(rig)).toMatchObject({ version: 1, source: 'classic' });
    expect(roundIn(rig).house).toEqual({ limit: 7, lipOut: false, team: false });
  });

  test('the state carries on in a fresh app', async () => {
    const rig = await atFirstTee(['Ann']);
    await holeOut(rig);
    for (const name of ['result1989', 'totals1989']) {
      rig.tick(50);
      const fresh = startRig({ state: JSON.parse(JSON.stringify(rig.app.state())) });
      expect([topOf(fresh).name, fresh.pixels()]).toEqual([name, rig.pixels()]);
      expect(ticksToLeave(fresh)).toBe(ticksToLeave(rig));
    }
  });
});
