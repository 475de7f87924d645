import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openStore } from '../../../electron/store/open-store.ts';
import { writeAtomically } from '../../../electron/store/write-atomically.ts';
import { FIRST_PAGE, filesIn, finished, putFiles, tempFolder } from './fixtures.ts';

afterEach(() => vi.restoreAllMocks());

test('a disk that fills half way through a write leaves the old file, and no other', async () => {
  const folder = tempFolder();
  const path = join(folder, 'card.txt');
  await writeAtomically(path, Buffer.from('old'));

  const { write } = fs;
  vi.spyOn(fs, 'write')
    .mockImplementationOnce((fd, bytes, offset, _, at, done) =>
      write(fd, bytes, offset, 4, at, done),
    )
    .mockImplementation((...args) =>
      args.at(-1)(Object.assign(new Error('full'), { code: 'ENOSPC' })),
    );
  await expect(writeAtomically(path, Buffer.from('new and longer'))).rejects.toMatchObject({
    code: 'ENOSPC',
  });
  await vi.waitFor(() => expect(filesIn(folder)).toEqual({ 'card.txt': 'old' }));
});

test("a killed process's temporary files are cleared away, and nothing else is", async () => {
  const home = tempFolder();
  await openStore(home).saveRound(finished());
  putFiles(home, { 'playing/notes.tmp': 'mine' });
  const files = filesIn(home);
  for (const folder of ['.', 'playing', 'history']) {
    fs.writeFileSync(join(home, folder, '.saving-0-abc.tmp'), '{"form');
  }
  const store = openStore(home);
  await store.open();
  await store.listHistory(FIRST_PAGE);
  await store.flush();
  expect(filesIn(home)).toEqual({ ...files, 'summary.json': expect.any(String) });
});
