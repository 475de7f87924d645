import { expect, test } from 'vitest';
import { ADVENTURE } from '../../../holes/adventure.ts';
import { COURSE_FILE, courseText } from '../../../holes/course.ts';
import { readDocument } from '../../../renderer/core/read-document.ts';
import { atCourse, editing, withYard } from './editor-rig.ts';
import { fullCourse, LANE, yardOf } from './fixtures.ts';

const PAR_FIVE = { ...LANE, par: 5 };
const pars = (rig) => rig.courses()[0].holes.map(({ par }) => par);

async function save(rig) {
  await rig.checked();
  await rig.press('Escape', 'Enter');
}

test('a par from a file outlasts the editor', async () => {
  const rig = withYard([]);
  await rig.drop(Buffer.from(courseText(yardOf(PAR_FIVE))));
  await rig.choose('1. Lane', 'Edit');
  await rig.checked();
  expect([rig.said(), rig.draft()]).toEqual(['Par 5, and no dead spots.', undefined]);
  await save(rig);
  expect(pars(rig)).toEqual([5]);
});

test('so does every other field, through the editor and out again', async () => {
  const pieces = [
    { kind: 'block', box: [0, 0, 9, 9, 0], colour: 1 },
    { kind: 'pipe', from: [1, 1], to: [2, 2], out: 33 },
    { kind: 'windmill', box: [200, 80, 230, 120], period: 16, phase: 7, way: 'y', gap: 9 },
  ];
  const course = {
    ...ADVENTURE,
    name: ' Ours ',
    holes: [{ ...ADVENTURE.holes[0], par: 42, pieces }],
  };
  const rig = withYard([], { work: () => ({ par: 2, deadSpots: [] }) });
  await rig.drop(Buffer.from(courseText(course)));
  await rig.choose('1. ', 'Edit');
  await rig.press('Tab', 'Tab', 'Enter', 'Escape');
  await save(rig);
  await rig.press('e');
  expect(readDocument(COURSE_FILE, rig.saved.file.bytes).value).toEqual(course);
});

test('a par can be set, and the draft has it', async () => {
  const rig = await editing(PAR_FIVE);
  await rig.press('ArrowRight');
  await rig.checked();
  await rig.press('Escape');
  await rig.choose('Par');
  expect(rig.draft().par).toBe(6);
  await rig.checked();
  await rig.choose('Save and leave');
  expect(pars(rig)).toEqual([6]);
});

test('a click on its left arrow lowers it', async () => {
  const rig = await editing(PAR_FIVE);
  await rig.press('Escape');
  await rig.clickAt(275, 66);
  expect(rig.said()).toBe('Par, 4');
});

test('below 1 it is left to the model', async () => {
  const rig = await editing(PAR_FIVE);
  await rig.press('Escape');
  await rig.find('Par');
  await rig.press(...Array(6).fill('ArrowLeft'));
  expect(rig.said()).toBe('Par, Auto');
  await rig.checked();
  await rig.choose('Save and leave');
  expect(pars(rig)).toEqual([2]);
});

test.for([
  ['Keep par 5', 5],
  ['Make it par 2', 2],
])('a rebuilt hole asks about its par: %s', async ([answer, par]) => {
  const rig = await editing(PAR_FIVE);
  await rig.press('ArrowRight');
  await save(rig);
  expect(rig.said()).toBe('It now plays as par 2. Keep par 5');
  await rig.choose(answer);
  expect(rig.courses()[0].holes).toMatchObject([{ par, tee: [44, 100] }]);
});

test('a copy keeps a family’s par, and leaves a shipped one to the model', async () => {
  const rig = await atCourse(PAR_FIVE);
  await rig.choose('Add a hole', 'Copy a hole', 'Back Yard', '1. ');
  await save(rig);
  expect(pars(rig)).toEqual([5, 5]);
  await rig.choose('Add a hole', 'Copy a hole', 'Classic', '1. ');
  expect(rig.draft()).not.toHaveProperty('par');
});

test('a course with no room for a par is kept without it, shows it, and is exported', async () => {
  const full = fullCourse({ par: undefined }, 2 ** 20 - 2);
  const rig = withYard([], { work: () => ({ par: 4, deadSpots: [] }) });
  await rig.drop(Buffer.from(JSON.stringify(full)));
  await rig.find('1. ');
  expect(rig.said()).toMatch('Par 4');
  await rig.press('e');
  expect(Buffer.from(rig.saved.file.bytes).toString().trim()).toBe(JSON.stringify(full));
});

test('smooth curves are a course’s own, and its holes are rated by them', async () => {
  const physics = [];
  const work = (job) => physics.push(job.physics) && { par: 2, deadSpots: [] };
  const rig = withYard([PAR_FIVE], { work });
  await rig.choose('Make holes', 'Back Yard', 'Course options', 'Smooth curves');
  expect(rig.said()).toMatch(/^Smooth curves are on/);
  await rig.choose('New pars');
  await rig.press('Escape');
  expect(rig.courses()).toMatchObject([{ version: 2, curves: 'smooth', holes: [{ par: 2 }] }]);
  expect(physics).toEqual(['axial', 'smooth']);
  await rig.choose('Course options', 'Smooth curves', 'No');
  expect(JSON.stringify(rig.courses())).toMatch(/^(?!.*curves).*"version":1/);
});

test('a file that differs only in its curves is another course', async () => {
  const rig = await atCourse(PAR_FIVE);
  await rig.drop(Buffer.from(courseText({ ...yardOf(PAR_FIVE), curves: 'smooth' })));
  expect(rig.said()).not.toMatch('already');
  expect(rig.app.state().courses).toHaveLength(2);
});
