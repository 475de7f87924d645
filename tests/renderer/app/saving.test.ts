import { expect, test } from 'vitest';
import { fail, ok } from '../../../renderer/core/result.ts';
import { editing } from '../editor/editor-rig.ts';
import { BLOCK, LANE, laneWith } from '../editor/fixtures.ts';
import { outstandingOf } from './fake-main.ts';
import { atTee } from './rig.ts';

const DISK_FULL = fail({ cause: 'cannotSave', because: { cause: 'diskFull' } });

/** A method of the main process that fails until it is mended, and keeps what it was sent. */
function broken() {
  const method = async (payload) => {
    method.sent.push(payload);
    return method.isMended ? ok(null) : DISK_FULL;
  };
  return Object.assign(method, { sent: [], isMended: false });
}

test('of a drag on a slow disk, only the newest value waits, and it says what it replaces', async () => {
  const sent = [];
  let finishWriting = null;
  const saveDraft = (change) =>
    sent.push(change) > 1 ? ok(null) : new Promise((done) => (finishWriting = done));
  const rig = await editing(laneWith(BLOCK), { service: { saveDraft } });
  rig.app.send({ type: 'click', x: 90, y: 95 });
  for (let x = 93; x <= 120; x++) {
    rig.app.send({ type: 'drag', x, y: 95 });
    await new Promise(setImmediate);
  }
  const saves = outstandingOf.get(rig.saved);
  expect(saves.isAllSaved()).toBe(false);

  finishWriting(ok(null));
  expect([await saves.flush(), saves.isAllSaved()]).toEqual([ok(null), true]);
  expect(sent.map(({ was, now }) => [was, now].map((it) => it?.hole.pieces[0].box[0]))).toEqual([
    [undefined, 83],
    [83, 110],
  ]);
});

test('a hole is said to be saved only once it is, and its draft stays until then', async () => {
  const saveCourse = broken();
  const rig = await editing({ ...LANE, par: 2 }, { service: { saveCourse } });
  await rig.press('ArrowRight', 'Escape', 'Enter');
  expect(rig.heard.join()).not.toMatch('is saved');
  expect(rig.app.state()).toMatchObject({ saveWarning: expect.stringMatching('disk is full') });
  expect(rig.app.state().toast).toBeUndefined();
  expect(rig.draft()).toMatchObject({ name: 'Lane' });
  expect(await outstandingOf.get(rig.saved).flush()).toEqual(DISK_FULL);

  saveCourse.isMended = true;
  await rig.wait(3000);
  expect([rig.said(), rig.saved.draft]).toEqual(['The hole is saved.', null]);
  expect(saveCourse.sent.at(-1)).toMatchObject({ was: { holes: [{ tee: LANE.tee }] } });
});

test('a file that cannot be saved holds up no other', async () => {
  const rig = await atTee({ service: { saveSettings: broken() } });
  await rig.press('m', '1');
  expect(rig.saved.round.actions).toHaveLength(1);
  expect(outstandingOf.get(rig.saved).isAllSaved()).toBe(false);
});

test('what a save had to set aside is told at once', async () => {
  const notices = [];
  const rig = await editing(LANE, { service: { takeNotices: async () => notices.splice(0) } });
  notices.push({ cause: 'copySetAside', subject: 'draft', keptAs: 'set-aside/draft.json' });
  await rig.press('ArrowRight');
  expect(rig.heard.join()).toMatch('set-aside/draft.json');
});

test.for([
  [{ to: 'disk', path: 'Cards/card.pdf' }, /^Saved as\nCards\/card\.pdf/],
  [{ to: 'downloads', name: 'card.pdf' }, /^Sent to your browser's downloads as\ncard\.pdf/],
  [{ to: 'printWindow' }, /^Sent to your browser's print window/],
])('an export to %j is called saved only if it is known to be', async ([destination, words]) => {
  const rig = await atTee({ service: { exportCard: async () => ok(destination) } });
  await rig.press('e');
  await rig.choose('Page to print');
  expect(rig.said()).toMatch(words);
});
