import { expect, test } from 'vitest';
import { CLASSIC } from '../../../../holes/classic.ts';
import { readDocument } from '../../../../renderer/core/read-document.ts';
import { verifyRound } from '../../../../renderer/core/replay.ts';
import { ROUND_FILE } from '../../../../renderer/core/round.ts';
import { MINIGOLF } from '../../../../renderer/minigolf/referee.ts';
import { playersNamed, startRig } from '../../app/rig.ts';

const players = playersNamed(['Ann']);

/** Stands in for the builder. The holes at `newIndexes` need version 2, and each comes when it is let. */
function builder(...newIndexes) {
  const waiting = [];
  const build = (course, index) => ({
    ...CLASSIC.holes[index],
    name: `${course}/${index}`,
    ...(newIndexes.includes(index) && { scenery: 'space' }),
  });
  const answers = {
    firstHoles: ({ course, indexes }) => indexes.map((index) => build(course, index)),
    laterHole: ({ course, index }) => ({ order: { course, index }, hole: build(course, index) }),
  };
  const work = (job) =>
    new Promise((resolve) => {
      if (job.type in answers) waiting.push(() => resolve(answers[job.type](job)));
    });
  async function finishOne(rig) {
    waiting.shift()();
    await rig.settle();
  }
  return { work, finishOne };
}

/** The round as the next start of the game reads it. */
function reread({ saved }) {
  const read = readDocument(ROUND_FILE, new TextEncoder().encode(JSON.stringify(saved.round)));
  expect(verifyRound(read.value, MINIGOLF).ok).toBe(true);
  return read.value;
}

const versionsOf = ({ version, course }) => [version, course.version];

const HOLES_4_TO_6 = {
  course: 'tour:42',
  holeChoice: 'ticked',
  tickedHoles: { source: 'tour:42', numbers: [4, 5, 6] },
};

test('a tour is asked for by its number, and stays among the courses', async () => {
  const rig = startRig({ players, ...builder() });
  await rig.choose('Play mini golf', 'Course', 'Tour by number');
  rig.type('42');
  await rig.press('Enter');
  expect(rig.saved.settings).toMatchObject({ course: 'tour:42', numberedCourse: 'tour:42' });
  await rig.choose('Course', 'Classic', 'Course', 'Tour 42');
  expect(rig.saved.settings.course).toBe('tour:42');
});

test('a round that is left half made has the version that its holes need, then and after', async () => {
  const before = builder(4);
  const rig = startRig({ players, settings: HOLES_4_TO_6, work: before.work });
  await rig.press('Enter', 'Enter');
  await before.finishOne(rig);
  await rig.press('1');
  expect(versionsOf(reread(rig))).toEqual([2, 1]);
  await before.finishOne(rig);
  const left = reread(rig);
  expect([...versionsOf(left), left.holesToCome]).toEqual([2, 2, 1]);

  const after = builder(4);
  const resumed = startRig({ players, opening: { unfinished: [left] }, work: after.work });
  await resumed.press('Enter');
  await after.finishOne(resumed);
  const whole = reread(resumed);
  expect([...versionsOf(whole), whole.holesToCome]).toEqual([2, 2, 0]);
  expect(whole.actions).toEqual(left.actions);
  expect(whole.course.holes.map(({ name }) => name)).toEqual([
    'tour:42/3',
    'tour:42/4',
    'tour:42/5',
  ]);
});

test('a round whose holes need nothing new is version 1 once it has them all', async () => {
  const { work, finishOne } = builder();
  const rig = startRig({ players, settings: HOLES_4_TO_6, work });
  await rig.press('Enter', 'Enter');
  await finishOne(rig);
  await rig.press('1');
  await finishOne(rig);
  await finishOne(rig);
  expect(versionsOf(reread(rig))).toEqual([1, 1]);
});
