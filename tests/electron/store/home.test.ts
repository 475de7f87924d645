import { symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { claimFolder, dataFolder } from '../../../electron/store/home.ts';
import { tempFolder } from './fixtures.ts';

test.each([
  ['linux', { MINIGOLF_HOME: 'elsewhere' }, ['elsewhere']],
  ['linux', { MINIGOLF_HOME: '' }, [homedir(), '.config/Mini Golf 1000']],
  ['linux', { XDG_CONFIG_HOME: '/config' }, ['/config/Mini Golf 1000']],
  ['darwin', {}, [homedir(), 'Library/Application Support/Mini Golf 1000']],
  ['win32', { APPDATA: '/roaming' }, ['/roaming/Mini Golf 1000']],
])('the data folder on %s with %o', (platform, env, parts) => {
  expect(dataFolder(env, platform)).toBe(resolve(...parts));
});

test.for([
  ['a folder', ''],
  ['a folder that is not made yet', 'new/home'],
])('%s has one claim, by whichever link it is reached', async ([, below]) => {
  const [folder, link] = [tempFolder(), join(tempFolder(), 'link')];
  symlinkSync(folder, link, 'junction');
  expect(await claimFolder(join(link, below))).toMatchObject({ ok: true });
  expect(await claimFolder(join(folder, below))).toMatchObject({
    problem: { cause: 'folderInUse' },
  });
  expect(await claimFolder(join(folder, 'another'))).toMatchObject({ ok: true });
});
