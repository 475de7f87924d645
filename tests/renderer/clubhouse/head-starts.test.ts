import { expect, test } from 'vitest';
import { fail, ok } from '../../../renderer/core/result.ts';
import { playersNamed, startRig } from '../app/rig.ts';
import { fresh, played, SINK } from '../core/rounds.ts';
import { cardIn, resumed } from './round-rig.ts';

const FAMILY = playersNamed(['Ann', 'Ben', 'Cy']);
const FORMS = { p0: -0.5, p1: 0.4, 'rival:gentle': 1 };
const service = { recentForm: async () => ok(FORMS) };

const headStartsIn = (rig) => rig.app.state().round?.players.map(({ headStart }) => headStart);

function startWith(settings = {}, more = {}) {
  const chosen = { headStart: true, rivals: ['gentle'], ...settings };
  return startRig({ players: FAMILY, settings: chosen, service, ...more });
}

test.for(['Play mini golf', 'Play big golf'])(
  '%s shows the numbers, then plays with them',
  async (game) => {
    const rig = startWith();
    await rig.choose(game);
    await rig.press('Enter');
    expect(rig.said()).toBe(
      'Head starts. Ann: None. Ben: 0.8 a hole. Cy: None. Robo Mouse: 1.5 a hole. Start',
    );
    await rig.press('Enter');
    expect(headStartsIn(rig)).toEqual([0, 8, 0, 15]);
  },
);

test.for([
  ['it is off', { headStart: undefined }],
  ['it is One team', { mode: 'team' }],
])('when %s, two presses reach the tee and nobody has one', async ([, settings]) => {
  const rig = startWith(settings);
  await rig.press('Enter', 'Enter');
  expect(headStartsIn(rig)).toEqual(Array(4).fill(undefined));
});

test('the row turns it on, and a change made behind it stays within bounds and is played', async () => {
  const rig = startWith({ headStart: undefined });
  await rig.choose('Play mini golf', 'Head start');
  await rig.find('Ann');
  await rig.press('ArrowLeft');
  await rig.find('Cy');
  await rig.press(...Array(25).fill('ArrowRight'));
  expect(rig.said()).toMatch(/^Cy, 2\.0 a hole, Your own choice/);
  await rig.choose('Done', 'Start');
  await rig.press('Enter');
  expect(headStartsIn(rig)).toEqual([0, 8, 20, 15]);
  expect(rig.saved.settings.headStart).toBe(true);
});

test('changes can be undone', async () => {
  const rig = startWith();
  await rig.press('Enter', 'Enter');
  await rig.choose('Ben', 'Undo my changes');
  await rig.press('Enter');
  expect(headStartsIn(rig)).toEqual([0, 8, 0, 15]);
});

test('no press starts the round while the history is still being read', async () => {
  let answer = null;
  const reading = new Promise((resolve) => {
    answer = resolve;
  });
  const rig = startWith({}, { service: { recentForm: () => reading } });
  await rig.press('Enter');
  for (const _ of [1, 2, 3]) {
    rig.down('Enter');
    rig.up('Enter');
    await new Promise(setImmediate);
  }
  answer(ok(FORMS));
  await rig.settle();
  expect(headStartsIn(rig)).toBeUndefined();
  await rig.press('Enter');
  expect(headStartsIn(rig)).toEqual([0, 8, 0, 15]);
});

test('a history that cannot be read is told of, and the numbers can be set by hand', async () => {
  const problem = { cause: 'cannotReadHistory', because: { cause: 'permissionRefused' } };
  const rig = startWith({}, { service: { recentForm: async () => fail(problem) } });
  await rig.press('Enter', 'Enter');
  expect(rig.said()).toMatch(/^Could not read the history.*choose the head starts yourself/s);
  await rig.press('Enter');
  await rig.choose('Ben', 'Start');
  expect(headStartsIn(rig)).toEqual([0, 1, 0, 0]);
});

test('a latecomer sees theirs before joining, and it counts only on the holes that they play', async () => {
  const [ann] = FAMILY;
  const round = played(fresh({ players: [{ ...ann, headStart: 0 }] }), SINK);
  const rig = await resumed(round, FAMILY, { service });
  await rig.press('Escape');
  await rig.choose('Players', 'Ben');
  expect(rig.said()).toBe('Head starts. Ben: 0.8 a hole. Join in');
  await rig.press('Escape');
  expect(headStartsIn(rig)).toEqual([0]);
  await rig.press('Enter', 'Enter');
  expect(headStartsIn(rig)).toEqual([0, 8]);
  expect(cardIn(rig).players[1]).toMatchObject({ name: 'Ben', strokesOff: 0 });
});
