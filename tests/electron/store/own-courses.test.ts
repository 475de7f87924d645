import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStore } from '../../../electron/store/open-store.ts';
import { draftOf } from '../../../renderer/editor/edits/draft.ts';
import { LANE, yardOf } from '../../renderer/editor/fixtures.ts';
import { tempFolder } from './fixtures.ts';

const YARD = { id: 'yard', course: yardOf(LANE) };
const DRAFT = draftOf({ courseId: 'yard', index: 0 }, LANE);

test('courses and the draft come back at the next start, until they are removed', async () => {
  const home = tempFolder();
  const store = openStore(home);
  await Promise.all([
    store.saveCourse({ id: 'yard', was: null, now: YARD.course }),
    store.saveDraft({ was: null, now: DRAFT }),
  ]);
  expect(await openStore(home).open()).toMatchObject({ courses: [YARD], draft: DRAFT });
  await Promise.all([
    store.saveCourse({ id: 'yard', was: YARD.course, now: null }),
    store.saveDraft({ was: DRAFT, now: null }),
  ]);
  expect(await openStore(home).open()).toMatchObject({ courses: [], draft: null, notices: [] });
});

test('a damaged course comes back from its spare', async () => {
  const home = tempFolder();
  await openStore(home).saveCourse({ id: 'yard', was: null, now: YARD.course });
  writeFileSync(join(home, 'courses', 'yard.json'), '{"format"');
  expect(await openStore(home).open()).toMatchObject({
    courses: [YARD],
    notices: [{ cause: 'damaged', subject: 'course', recovery: 'restored' }],
  });
});

const PLAIN = { ...LANE, scenery: 'none' };
const PLAIN_DRAFT = draftOf({ courseId: 'yard', index: 0 }, PLAIN);

test('what an older game saved beside files of version 2 is taken in or set aside, and not lost', async () => {
  const home = tempFolder();
  const store = openStore(home);
  await store.saveCourse({ id: 'yard', was: null, now: yardOf(PLAIN) });
  await store.saveDraft({ was: null, now: PLAIN_DRAFT });
  writeFileSync(join(home, 'courses', 'yard.v1.json'), JSON.stringify(YARD.course));
  writeFileSync(join(home, 'draft.v1.json'), JSON.stringify(DRAFT));
  const { courses, draft, notices } = await openStore(home).open();
  expect(courses.map(({ course }) => course)).toEqual([yardOf(PLAIN), YARD.course]);
  expect(draft).toEqual(PLAIN_DRAFT);
  expect(notices.map(({ cause }) => cause).sort()).toEqual(['copySetAside', 'strayTakenIn']);
});

test('a draft that was saved beside a newer one comes back at every start', async () => {
  const home = tempFolder();
  writeFileSync(join(home, 'draft.json'), JSON.stringify({ ...DRAFT, version: 3 }));
  await openStore(home).saveDraft({ was: null, now: PLAIN_DRAFT });
  for (const _ of [1, 2]) expect((await openStore(home).open()).draft).toEqual(PLAIN_DRAFT);
});
