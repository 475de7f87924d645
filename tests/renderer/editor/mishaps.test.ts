import { describe, expect, test } from 'vitest';
import { courseText } from '../../../holes/course.ts';
import { doJob } from '../../../renderer/app/jobs.ts';
import { fail, ok } from '../../../renderer/core/result.ts';
import { editing, withYard } from './editor-rig.ts';
import { LANE, yardOf } from './fixtures.ts';

describe('while the disk is full', () => {
  function fullDisk() {
    const disk = { isFull: true };
    const saveCourse = async () =>
      disk.isFull ? fail({ cause: 'cannotSave', because: { cause: 'diskFull' } }) : ok(null);
    return { disk, service: { saveCourse } };
  }

  async function expectOnlyOnceSaved(rig, disk, news) {
    expect(rig.heard.join()).toMatch('the disk is full');
    expect(rig.heard).not.toContain(news);
    disk.isFull = false;
    await rig.wait(3000);
    expect(rig.said()).toBe(news);
  }

  test('a hole is not said to be saved', async () => {
    const { disk, service } = fullDisk();
    const rig = await editing({ ...LANE, par: 2 }, { service });
    await rig.press('ArrowRight', 'Escape', 'Enter');
    await expectOnlyOnceSaved(rig, disk, 'The hole is saved.');
  });

  test('a course is not said to be taken in', async () => {
    const { disk, service } = fullDisk();
    const rig = withYard([], { service });
    await rig.drop(Buffer.from(courseText(yardOf({ ...LANE, par: 2 }))));
    await expectOnlyOnceSaved(rig, disk, 'The course is now one of yours.');
  });
});

describe('when a worker fails', () => {
  /** Jobs of this type fail so many times, and then work. */
  function failing(type, times = 1) {
    const tries = [];
    const work = (job) =>
      job.type === type && tries.push(job) <= times
        ? Promise.reject(new Error('out of memory'))
        : doJob(job);
    return { work, tries };
  }

  const OWN = { course: 'own:yard' };

  test('the round starts at the next try', async () => {
    const rig = withYard([LANE], { settings: OWN, ...failing('firstHoles') });
    await rig.press('Enter', 'Enter');
    expect(rig.said()).toMatch('out of memory');
    await rig.wait(2000);
    expect(rig.said()).toMatch(/^Hole 1, par 2/);
  });

  test('the wait for it can be left, which ends the trying', async () => {
    const { work, tries } = failing('firstHoles', 99);
    const rig = withYard([], { settings: { course: 'seed:1' }, work });
    await rig.press('Enter', 'Enter', 'Escape');
    await rig.wait(60_000);
    expect(rig.said()).toMatch(/^Mini golf\. Start/);
    expect(tries).toHaveLength(1);
  });

  test.for(['findPar', 'findTraps'])('the editor’s %s comes in the end', async (type) => {
    const rig = await editing(LANE, failing(type));
    await rig.checked();
    expect(rig.said()).toMatch('out of memory');
    await rig.wait(2000);
    expect(rig.said()).toBe('Par 2, and no dead spots.');
  });

  test('the course’s page gets its pars in the end', async () => {
    const rig = withYard([LANE], failing('surveyHole'));
    await rig.choose('Make holes', 'Back Yard');
    expect(rig.said()).toMatch('out of memory');
    await rig.wait(2000);
    expect(rig.courses()[0].holes[0].par).toBe(2);
  });
});
