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
