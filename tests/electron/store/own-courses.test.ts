import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { realDisk } from '../../../electron/store/disk.ts';
import { openStore } from '../../../electron/store/open-store.ts';
import { draftOf } from '../../../renderer/editor/edits/draft.ts';
import { LANE, yardOf } from '../../renderer/editor/fixtures.ts';
import { tempFolder } from './fixtures.ts';

const YARD = { id: 'yard', course: yardOf(LANE) };
const DRAFT = draftOf({ courseId: 'yard', index: 0 }, LANE);

test('courses and the draft come back at the next start, until they are removed', async () => {
  const home = tempFolder();
  const store = openStore(home);
  await Promise.all([store.saveCourse(YARD), store.saveDraft(DRAFT)]);
  expect(await openStore(home).open()).toMatchObject({ courses: [YARD], draft: DRAFT });
  await Promise.all([store.removeCourse('yard'), store.saveDraft(null)]);
  expect(await openStore(home).open()).toMatchObject({ courses: [], draft: null, notices: [] });
});

test('a damaged course comes back from its spare', async () => {
  const home = tempFolder();
  await openStore(home).saveCourse(YARD);
  writeFileSync(join(home, 'courses', 'yard.json'), '{"format"');
  expect(await openStore(home).open()).toMatchObject({
    courses: [YARD],
    notices: [{ cause: 'damaged', subject: 'course', recovery: 'restored' }],
  });
});

test('the draft stays on the disk until its course has got there', async () => {
  const home = tempFolder();
  let isFull = false;
  const store = openStore(home, {
    ...realDisk,
    write: (path, bytes) =>
      isFull
        ? Promise.reject(Object.assign(new Error('full'), { code: 'ENOSPC' }))
        : realDisk.write(path, bytes),
  });
  await store.saveDraft(DRAFT);
  isFull = true;
  const [course, draft] = await Promise.all([store.saveCourse(YARD), store.saveDraft(null)]);
  expect([course.ok, draft.ok]).toEqual([false, false]);
  expect(existsSync(join(home, 'draft.json'))).toBe(true);

  isFull = false;
  expect((await store.flush()).ok).toBe(true);
  expect(await openStore(home).open()).toMatchObject({ courses: [YARD], draft: null });
});
