import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../../../holes/classic.ts';
import { course } from '../../../holes/course.ts';
import { BIG_NINE } from '../../../renderer/big-golf/rules/course.ts';
import { holeNumber } from '../../../renderer/core/round.ts';
import { BUILT_IN } from '../../../renderer/minigolf/catalogue.ts';
import { doJobOnce, startRig } from '../app/rig.ts';
import { placeOf, placesOf } from '../app/sight.ts';
import { lane } from '../minigolf/holes.ts';
import { fromPause, labelsOf, PAIR } from './round-rig.ts';

const HOUSE = { limit: 7, lipOut: false, team: false };
const ownCourse = (id, length) => ({
  id,
  course: course(id, Array(length).fill(lane([], { par: 2 }))),
});

/** Numbered courses are slow to build, and these tests never look at one. */
const work = (job) => (job.type === 'previewHole' ? new Promise(() => {}) : doJobOnce(job));

async function atSetUp(settings = {}, { sport = 'Play mini golf', ...options } = {}) {
  const rig = startRig({ players: [PAIR[0]], settings, work, ...options });
  await rig.choose(sport);
  return rig;
}

async function started(rig) {
  await rig.choose('Start');
  return rig.app.state().round;
}

const numbersOf = (round) => round.course.holes.map((_, hole) => holeNumber(round, hole));

async function rowValue(rig, label) {
  await rig.find(label);
  return rig.said().split(', ')[1];
}

async function pickUp(rig, holes) {
  for (let hole = 0; hole < holes; hole++) {
    await fromPause(rig, 'Pick up');
    await rig.press('Space', 'Space');
  }
}

/** From the first tee to the set-up again. */
async function playOut(rig) {
  await pickUp(rig, rig.app.state().round.course.holes.length);
  rig.tick(200);
  await rig.press('Space');
  await rig.choose('Play again');
}

describe('the game', () => {
  test.for([
    ['One at a time', undefined],
    ['All together', 'together'],
    ['Bumper balls', 'knocks'],
    ['One team', 'team'],
  ])('%s is picked by its picture, and is marked next time', async ([name, mode]) => {
    const rig = await atSetUp();
    await rig.choose('Game', name, 'Game');
    expect(rig.said()).toMatch(`Pick a game. ${name}, ticked`);
    await rig.press('Escape');
    const round = await started(rig);
    expect([round.mode, round.version]).toEqual([mode, mode ? 2 : 1]);
  });

  test.for(['Play mini golf', 'Play big golf'])(
    'a stored team game is One team: %s',
    async (sport) => {
      const rig = await atSetUp({ house: { ...HOUSE, team: true } }, { sport });
      expect(await started(rig)).toMatchObject({ mode: 'team', house: { team: false } });
    },
  );

  test("big golf has two, and a visit leaves mini golf's choices alone", async () => {
    const rig = await atSetUp({ mode: 'knocks', holes: 3 }, { sport: 'Play big golf' });
    await rig.choose('Game');
    expect(await labelsOf(rig)).toEqual(['One team', 'One at a time']);
    await rig.choose('One at a time');
    const round = await started(rig);
    expect([round.mode, round.course.holes.length]).toEqual([undefined, 9]);
    expect(rig.app.state().settings).toMatchObject({ mode: 'knocks', holes: 3 });
  });

  test('Best goes first is only for One at a time, and leaves no trace when off', async () => {
    const rig = await atSetUp();
    await rig.choose('House rules', 'Best goes first');
    const { settings } = rig.saved;
    await rig.press('Enter');
    expect(JSON.stringify(rig.saved.settings.house)).toBe(JSON.stringify(HOUSE));
    expect((await started(await atSetUp(settings))).house.bestFirst).toBe(true);
    const together = await started(await atSetUp({ ...settings, mode: 'together' }));
    expect(together.house).toStrictEqual(HOUSE);
  });

  test('practice is always plain', async () => {
    const house = { ...HOUSE, team: true, bestFirst: true };
    const rig = await atSetUp({ mode: 'knocks', headStart: true, house });
    await rig.choose('Practise', 'Any hole', '12.');
    const { round } = rig.app.state();
    expect([round.mode, round.version, round.firstHole]).toEqual([undefined, 1, 12]);
    expect(round.house).toStrictEqual({ ...HOUSE, limit: null });
  });
});

describe('the holes', () => {
  test.for([3, 9, 18])('stored settings for %i give that many from the first', async (holes) => {
    const round = await started(await atSetUp({ holes }));
    expect([round.version, round.course.holes]).toEqual([1, CLASSIC.holes.slice(0, holes)]);
  });

  test('each choice says how long it takes, and leaves a length that an older game can read', async () => {
    const rig = await atSetUp();
    await rig.find('Holes');
    const heard = [];
    for (let step = 0; step < 5; step++) {
      await rig.press('ArrowRight');
      heard.push(`${rig.said()} ${rig.saved.settings.holes}`);
    }
    expect(heard).toEqual([
      'Holes, Surprise three, About 3 minutes. 3',
      'Holes, Next three: 1-3, About 3 minutes. 3',
      'Holes, Front nine: 1-9, About 8 minutes. 9',
      'Holes, Back nine: 10-18, About 8 minutes. 9',
      'Holes, All: 18 holes, About 15 minutes. 18',
    ]);
  });

  test('ticked holes keep their numbers, and stay with their own course', async () => {
    const rig = await atSetUp({ holes: 9 });
    await rig.choose('Holes', 'Tick any', '12.', '3.', '5.', '7.', '5.');
    await rig.press('Escape');
    await rig.choose('Course', 'Adventure');
    expect(await rowValue(rig, 'Holes')).toBe('Front nine: 1-9');
    await rig.choose('Course', 'Classic');
    expect(await started(rig)).toMatchObject({
      holeNumbers: [3, 7, 12],
      course: { holes: [2, 6, 11].map((index) => CLASSIC.holes[index]) },
    });
    expect(rig.said()).toMatch(/^Hole 3,/);
  });

  test('with every tick taken off, the choice is as it was', async () => {
    const rig = await atSetUp({ holes: 3 });
    await rig.choose('Holes', 'Tick any', '5.', '5.');
    await rig.press('Escape');
    expect(numbersOf(await started(rig))).toEqual([1, 2, 3]);
  });

  test('a surprise is another three each time', async () => {
    const rig = await atSetUp({ holeChoice: 'surprise' });
    const first = await started(rig);
    expect(first.course.holes).toEqual(numbersOf(first).map((number) => CLASSIC.holes[number - 1]));
    await playOut(rig);
    expect(numbersOf(await started(rig))).not.toEqual(numbersOf(first));
  });

  test('Play again offers the next three, which each course remembers for itself', async () => {
    const rig = await atSetUp({ holes: 3 });
    await started(rig);
    await playOut(rig);
    expect(await rowValue(rig, 'Holes')).toBe('Next three: 4-6');
    const elsewhere = await atSetUp({ ...rig.saved.settings, course: 'adventure' });
    expect(await rowValue(elsewhere, 'Holes')).toBe('Next three: 1-3');
    const round = await started(await atSetUp(rig.saved.settings));
    expect([round.version, numbersOf(round)]).toEqual([1, [4, 5, 6]]);
  });

  test('and after the front nine, the back nine', async () => {
    const rig = await atSetUp({ holes: 9 });
    await started(rig);
    await playOut(rig);
    expect(await rowValue(rig, 'Holes')).toBe('Back nine: 10-18');
  });

  test('a hole that is taken back, or only practised, is still to be played', async () => {
    const rig = await atSetUp({ holes: 3, lastHoles: { classic: 6 } });
    await rig.choose('Practise', 'Any hole', '15.');
    await fromPause(rig, 'Stop practising');
    await rig.press('Escape', 'Escape');
    await started(rig);
    await pickUp(rig, 1);
    expect(rig.saved.settings.lastHoles).toEqual({ classic: 7 });
    await rig.press('Backspace');
    expect(rig.saved.settings.lastHoles).toEqual({ classic: 6 });
  });

  test.for([[[2, 9, 17]], [[11]]])(
    'holes %j leave the next three where they were',
    async ([numbers]) => {
      const tickedHoles = { source: 'classic', numbers };
      const rig = await atSetUp({ holeChoice: 'ticked', tickedHoles, lastHoles: { classic: 3 } });
      await started(rig);
      await playOut(rig);
      await rig.choose('Holes', 'Next three');
      expect(numbersOf(await started(rig))).toEqual([4, 5, 6]);
    },
  );

  test('big golf has its next three too', async () => {
    const rig = await atSetUp({}, { sport: 'Play big golf' });
    await rig.choose('Holes', 'Next three', 'Start');
    await playOut(rig);
    const round = await started(rig);
    expect([numbersOf(round), round.course.holes]).toEqual([[4, 5, 6], BIG_NINE.holes.slice(3, 6)]);
    expect(rig.said()).toMatch(/^Hole 4,/);
  });

  test("a short course is played whole, and costs the family's choice nothing", async () => {
    const opening = { courses: [ownCourse('yard', 2)] };
    const rig = await atSetUp({ course: 'own:yard', holeChoice: 'back' }, { opening });
    expect(await rowValue(rig, 'Holes')).toBe('All: 2 holes');
    await rig.press('ArrowRight');
    await rig.choose('Course', 'Classic');
    expect(await rowValue(rig, 'Holes')).toBe('Back nine: 10-18');
  });
});

describe('by clicks alone', () => {
  const clickOn = (rig, words) => rig.clickAt(...placeOf(rig.pixels(), words));

  test('an arrow steps a row, and its value opens its page', async () => {
    const rig = await atSetUp();
    const [, y] = placeOf(rig.pixels(), 'Game');
    await rig.clickAt(295, y);
    expect(rig.said()).toMatch(/^Game, All together/);
    await rig.clickAt(135, y);
    await clickOn(rig, 'One at a time');
    await clickOn(rig, 'Bumper balls');
    await clickOn(rig, 'Start');
    expect(rig.app.state().round.mode).toBe('knocks');
  });

  test('the new places and the course of the day are on the picker’s first page', async () => {
    const rig = await atSetUp();
    for (const caption of ['Seaside', 'Winter', 'Space', "Today's"]) {
      await clickOn(rig, 'Course');
      await clickOn(rig, caption);
    }
    expect(rig.said()).toMatch('Course, Course of the day');
  });

  test('the picker points to the family’s courses until they are in sight', async () => {
    const rig = await atSetUp({}, { opening: { courses: [ownCourse('yard', 1)] } });
    await clickOn(rig, 'Course');
    expect(placesOf(rig.pixels(), 'Your own')).toHaveLength(1);
    await rig.clickAt(310, 90);
    expect(placesOf(rig.pixels(), 'Your own')).toEqual([]);
    await clickOn(rig, 'yard');
    expect(rig.said()).toMatch('Course, yard');
  });

  test('the margins turn the pages of many courses, and of 99 holes', async () => {
    // With the day's course and the two by number, these fill two pages.
    const courses = [...'abcdefghi'].slice(BUILT_IN.size).map((id) => ownCourse(id, 1));
    const rig = await atSetUp({}, { opening: { courses: [...courses, ownCourse('long', 99)] } });
    await clickOn(rig, 'Course');
    for (const _ of [1, 2]) await rig.clickAt(310, 90);
    expect(rig.said()).toBe('Page 3 of 3. long, 99 holes');
    await rig.clickAt(60, 40);
    await clickOn(rig, 'Holes');
    await clickOn(rig, 'Tick any');
    await rig.clickAt(10, 90);
    await rig.clickAt(250, 140);
    await clickOn(rig, 'Done');
    await clickOn(rig, 'Start');
    expect(numbersOf(rig.app.state().round)).toEqual([99]);
  });
});
