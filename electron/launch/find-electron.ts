import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fail, ok, type Result } from '../../renderer/core/result.ts';
import { downloadElectron } from './download-electron.ts';

const load = createRequire(import.meta.filename);

function electronPackage(): string | undefined {
  try {
    return dirname(load.resolve('electron'));
  } catch {
    return undefined;
  }
}

/** A virus scanner may have taken the program, and left the rest. */
function hasProgram(folder: string): boolean {
  const pathFile = join(folder, 'path.txt');
  return existsSync(pathFile) && existsSync(join(folder, 'dist', readFileSync(pathFile, 'utf8')));
}

/** A terminal's line is kept up to date. A log gets a new line for every ten megabytes. */
function progressLine(): { show(bytes: number): void; end(): void } {
  const { stderr } = process;
  const step = stderr.isTTY ? 1 : 10;
  let shown = -1;
  return {
    show(bytes) {
      const megabytes = Math.floor(bytes / 1e6 / step) * step;
      if (megabytes <= shown) return;
      shown = megabytes;
      const line = `Downloading Electron, this once… ${megabytes} MB`;
      stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
    },
    end() {
      if (stderr.isTTY && shown >= 0) stderr.write('\n');
    },
  };
}

/** The path of Electron's program. Its npm package holds only the means to download it. */
export async function findElectron(stop: AbortSignal): Promise<Result<string>> {
  const folder = electronPackage();
  if (!folder) return fail({ cause: 'electronMissing' });
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && !hasProgram(folder)) {
    const progress = progressLine();
    const download = await downloadElectron(folder, { stop, onProgress: progress.show });
    progress.end();
    if (!download.ok) return download;
    // Loading the package without its program would download it again, and throw.
    if (!hasProgram(folder)) return fail({ cause: 'electronMissing' });
  }
  return ok(load('electron'));
}
