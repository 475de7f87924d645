import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { ShellProblem } from '../../renderer/core/problems/shell.ts';
import { fail, ok, type Result } from '../../renderer/core/result.ts';

/** A mirror that has to fetch the file itself first is silent for many seconds. */
const PATIENCE_SECONDS = 60;

type Download = {
  readonly stop: AbortSignal;
  /** Told every second how much has been written. */
  onProgress(bytes: number): void;
  readonly env?: NodeJS.ProcessEnv;
};

/** What the installer prints, and what that means. The first match counts. */
const SIGNS: readonly (readonly [RegExp, ShellProblem])[] = [
  [/ERR_REQUIRE_ESM/, { cause: 'nodeTooOld', version: process.versions.node }],
  [/Cannot find native binding/, { cause: 'unzipWouldNotLoad', platform: process.platform }],
  [/ENOSPC|No space left/, { cause: 'noRoomForElectron' }],
  [/UND_ERR_SOCKET|ECONNRESET/, { cause: 'electronDownloadDropped' }],
  [/UND_ERR_\w+_TIMEOUT|ETIMEDOUT/, { cause: 'electronDownloadStalled' }],
];

function problemIn(output: string): ShellProblem {
  // A system error's code, such as ENOTFOUND, or else the first error's message.
  const reason = output.match(/code: '(E[A-Z_]+)'/) ?? output.match(/Error(?: \[\w+\])?: (.+)/);
  const [, known] = SIGNS.find(([sign]) => sign.test(output)) ?? [];
  return known ?? { cause: 'electronDownloadFailed', reason: reason?.[1] ?? null };
}

function bytesIn(folder: string): number {
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((name) => lstatSync(join(folder, name)))
      .reduce((total, entry) => total + (entry.isFile() ? entry.size : 0), 0);
  } catch {
    return 0;
  }
}

/** The installer uses a proxy only when told to, and does not know of the one that npm is set to. */
const withProxy = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({
  ...env,
  ELECTRON_GET_USE_PROXY: 'true',
  HTTP_PROXY: env.HTTP_PROXY || env.npm_config_proxy,
  HTTPS_PROXY: env.HTTPS_PROXY || env.npm_config_https_proxy,
  NO_PROXY: env.NO_PROXY || env.npm_config_noproxy,
});

async function runInstaller(
  packageFolder: string,
  scratch: string,
  { stop, onProgress, env = process.env }: Download,
): Promise<Result> {
  const reporter = join(import.meta.dirname, 'report-requests.cjs');
  const installer = spawn(
    process.execPath,
    ['--require', reporter, join(packageFolder, 'install.js')],
    {
      env: { ...withProxy(env), TMPDIR: scratch, TEMP: scratch },
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  stop.addEventListener('abort', () => installer.kill());
  let [written, idleSeconds] = [0, 0];
  const watch = setInterval(() => {
    const before = written;
    written = bytesIn(scratch) + bytesIn(join(packageFolder, 'dist'));
    idleSeconds = written === before ? idleSeconds + 1 : 0;
    if (idleSeconds < PATIENCE_SECONDS) onProgress(written);
    else installer.kill();
  }, 1000);

  const [output, [exitCode]] = await Promise.all([
    text(installer.stderr),
    once(installer, 'close'),
  ]).finally(() => clearInterval(watch));
  if (exitCode === 0) return ok(null);
  return fail(installer.killed ? { cause: 'electronDownloadStalled' } : problemIn(output));
}

/**
 * Runs Electron's own installer, which knows about mirrors and checksums. A slow line may take as
 * long as it needs, but one on which nothing arrives for a minute is given up.
 */
export async function downloadElectron(packageFolder: string, download: Download): Promise<Result> {
  let scratch: string | undefined;
  try {
    // The installer writes this last, so a program that is only half unpacked is never run.
    rmSync(join(packageFolder, 'path.txt'), { force: true });
    scratch = mkdtempSync(join(tmpdir(), 'minigolf-download-'));
    return await runInstaller(packageFolder, scratch, download);
  } catch (error) {
    return fail(problemIn(String(error)));
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}
