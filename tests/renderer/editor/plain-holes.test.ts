import { expect, test } from 'vitest';
import { COURSE_1989 } from '../../../holes/1989.ts';
import { editing, withYard } from './editor-rig.ts';
import { LANE } from './fixtures.ts';

const WITHOUT_CHECKS = { work: () => ({ deadSpots: [] }) };

test('choosing no scenery makes the draft and its course version 2, until it is changed back', async () => {
  const rig = await editing({ ...LANE, par: 2 });
  // The one in the state is what an export writes.
  const versions = () => [rig.courses()[0].version, rig.app.state().courses[0].course.version];
  await rig.press('Escape');
  await rig.choose('Place');
  await rig.press('ArrowLeft', 'ArrowLeft');
  expect(rig.said()).toMatch(/^Place, None/);
  expect(rig.saved.draft).toMatchObject({ version: 2, hole: { scenery: 'none' } });
  await rig.choose('Save and leave');
  expect(versions()).toEqual([2, 2]);

  await rig.choose('1. ', 'Edit');
  await rig.press('Escape');
  await rig.choose('Place');
  expect(rig.saved.draft.version).toBe(1);
  await rig.choose('Save and leave');
  expect(versions()).toEqual([1, 1]);
});

test('the course 1989 can be copied', async () => {
  const rig = withYard([], WITHOUT_CHECKS);
  await rig.choose('Make holes', 'Copy a course', '1989');
  expect(rig.courses()).toEqual([{ ...COURSE_1989, name: 'Our 1989' }]);
});

test('a hole can start as one of 1989', async () => {
  const rig = withYard([{ ...LANE, par: 2 }]);
  await rig.choose('Make holes', 'Back Yard', 'Add a hole', 'Copy a hole', '1989', '4. ');
  await rig.press('Escape', 'Enter');
  const { name, field, pieces } = COURSE_1989.holes[3];
  expect(rig.courses()[0]).toMatchObject({ version: 2, holes: [LANE, { name, field, pieces }] });
});
