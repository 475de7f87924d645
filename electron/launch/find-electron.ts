import { existsSync } from 'node:fs';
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
