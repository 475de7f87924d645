import { expect, test } from 'vitest';
import { doJob } from '../../../renderer/app/jobs.ts';
import { atTee, playersNamed } from './rig.ts';

/** On a numbered course, with workers that fail at one kind of job until told otherwise. */
async function withFailing(type) {
  const workers = { areBroken: true, tries: 0 };
  function work(job) {
    if (job.type === type && ++workers.tries && workers.areBroken)
      return Promise.reject(new Error('out of memory'));
    // Any holes will do, and Classic's are made already.
    const made = doJob(/^seed:/.test(job.course) ? { ...job, course: 'classic' } : job);
    return made?.order ? { ...made, order: { ...made.order, course: job.course } } : made;
  }
  const settings = { course: 'seed:7', holes: 3 };
  return { workers, rig: await atTee({ players: playersNamed(['Ann']), settings, work }) };
}

test.for(['firstHoles', 'laterHole'])(
  'when %s fails, the game says why and builds the course once it can',
  async (type) => {
    const { rig, workers } = await withFailing(type);
    expect(rig.heard).toContainEqual(expect.stringMatching(/out of memory.*Trying again/));
    await rig.wait(2000);
    await rig.wait(2000);
    expect(workers.tries).toBe(2);

    workers.areBroken = false;
    await rig.wait(2000);
    expect(rig.app.state().round.course.holes).toHaveLength(3);
  },
);

test('a failed job that nobody waits for any more is not tried again', async () => {
  const { rig, workers } = await withFailing('firstHoles');
  await rig.press('Escape');
  await rig.wait(60_000);
  expect(workers.tries).toBe(1);
});
