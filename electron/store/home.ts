import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

function appDataFolder(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string {
  if (platform === 'win32') return env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** Worked out without Electron, so that the browser fallback finds the same rounds. */
export function dataFolder(
  env: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): string {
  return resolve(env.MINIGOLF_HOME || join(appDataFolder(env, platform), 'Mini Golf 1000'));
}
