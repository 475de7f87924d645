import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import type { FileTrouble } from '../../renderer/core/problems/storage.ts';
import { troubleOf } from '../store/disk-trouble.ts';

/** Only writing finds out: a full disk has every permission. */
function troubleWritingIn(folder: string): FileTrouble | null {
  const probe = join(folder, `probe-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true });
    try {
      writeFileSync(probe, 'probe');
    } finally {
      rmSync(probe, { force: true });
    }
    return null;
  } catch (error) {
    return troubleOf(error);
  }
}

function spareProfile(): string | null {
  try {
    return mkdtempSync(join(tmpdir(), 'minigolf-profile-'));
  } catch {
    return null;
  }
}

/**
 * Gives Chromium's caches a folder of their own. Nothing in it is the family's, or worth keeping.
 * Gives the trouble with writing there, if any: the game plays on, though it cannot save.
 */
export function setupProfile(home: string): FileTrouble | null {
  const profile = join(home, 'chromium');
  const trouble = troubleWritingIn(profile);
  app.setPath('userData', (trouble && spareProfile()) ?? profile);
  return trouble;
}
