import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fail, ok, type Result } from '../../renderer/core/result.ts';

const PATIENCE_MILLISECONDS = 8000;

function bytesIn(folder: string): number {
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((name) => lstatSync(join(folder, name)))
      .reduce((total, entry) => total + (entry.isFile() ? entry.size : 0), 0);
  } catch {
    return 0;
  }
}

/** A system error's code if there is one, such as ENOTFOUND, or else the first line about an error. */
const reasonIn = (output: string): string | null =>
  output.match(/\bE[A-Z_]{4,}\b/)?.[0] ?? output.match(/^.*Error.*$/m)?.[0] ?? null;

/**
 * Runs Electron's own installer, which knows about mirrors and proxies. A slow line may take as
 * long as it needs, but a dead one is given up as soon as the files stop growing.
 */
export async function downloadElectron(
  packageFolder: string,
  patience: number = PATIENCE_MILLISECONDS,
): Promise<Result> {
  const scratch = mkdtempSync(join(tmpdir(), 'minigolf-download-'));
  const installer = spawn(process.execPath, [join(packageFolder, 'install.js')], {
    env: { ...process.env, TMPDIR: scratch, TEMP: scratch },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let arrived = 0;
  const watchdog = setInterval(() => {
    const before = arrived;
    arrived = bytesIn(scratch) + bytesIn(join(packageFolder, 'dist'));
    if (arrived === before) installer.kill();
    else if (before === 0) console.log('Downloading Electron, this once…');
  }, patience);

  const [output, [exitCode]] = await Promise.all([
    text(installer.stderr),
    once(installer, 'close'),
  ]);
  clearInterval(watchdog);
  rmSync(scratch, { recursive: true, force: true });
  if (exitCode === 0) return ok(null);
  if (installer.killed) return fail({ cause: 'electronDownloadStalled' });
  return fail({ cause: 'electronDownloadFailed', reason: reasonIn(output) });
}

const load = createRequire(import.meta.filename);

function electronPackage(): string | undefined {
  try {
    return dirname(load.resolve('electron'));
  } catch {
    return undefined;
  }
}

/** The path of Electron's program. Its npm package holds only the means to download it. */
export async function findElectron(): Promise<Result<string>> {
  const folder = electronPackage();
  if (!folder) return fail({ cause: 'electronMissing' });
  const isDownloaded = ['path.txt', 'dist'].every((name) => existsSync(join(folder, name)));
  if (!isDownloaded && !process.env.ELECTRON_OVERRIDE_DIST_PATH) {
    const download = await downloadElectron(folder);
    if (!download.ok) return download;
  }
  return ok(load('electron'));
}
