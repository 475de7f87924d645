import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { dataFolder } from '../../../electron/store/home.ts';

test.each([
  ['linux', { MINIGOLF_HOME: 'elsewhere' }, ['elsewhere']],
  ['linux', { MINIGOLF_HOME: '' }, [homedir(), '.config/Mini Golf 1000']],
  ['linux', { XDG_CONFIG_HOME: '/config' }, ['/config/Mini Golf 1000']],
  ['darwin', {}, [homedir(), 'Library/Application Support/Mini Golf 1000']],
  ['win32', { APPDATA: '/roaming' }, ['/roaming/Mini Golf 1000']],
])('the data folder on %s with %o', (platform, env, parts) => {
  expect(dataFolder(env, platform)).toBe(resolve(...parts));
});
