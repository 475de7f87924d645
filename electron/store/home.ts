import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import type { StorageProblem } from '../../renderer/core/problems/storage.ts';
import { fail, ok, type Result } from '../../renderer/core/result.ts';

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

/** One name for a folder, by whichever links it is reached, and whether or not it is made yet. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

function socketFor(home: string): string {
  const name = `minigolf-${createHash('sha256').update(realPath(home)).digest('hex').slice(0, 16)}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), `${name}.sock`);
}

const succeeds = (attempt: Promise<unknown>): Promise<boolean> =>
  attempt.then(
    () => true,
    () => false,
  );

async function isAnswered(socket: string): Promise<boolean> {
  const call = connect(socket);
  return succeeds(once(call, 'connect')).finally(() => call.destroy());
}

/** Listens for as long as this process lives, without keeping it alive. */
function hold(socket: string): Promise<boolean> {
  const server = createServer((call) => call.destroy()).unref();
  return succeeds(once(server.listen(socket), 'listening'));
}

/**
 * Keeps the window and the browser fallback from writing to one data folder at once. The claim is
 * a local socket because, unlike a lock file, one left by a crash can be told from one in use.
 */
export async function claimFolder(home: string): Promise<Result<null, StorageProblem>> {
  const socket = socketFor(home);
  if (await hold(socket)) return ok(null);
  if (await isAnswered(socket)) return fail({ cause: 'folderInUse', home });
  try {
    rmSync(socket);
    await hold(socket);
  } catch {
    // Where no claim can be made at all, playing without one is better than not playing.
  }
  return ok(null);
}
