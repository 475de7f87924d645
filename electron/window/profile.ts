import { accessSync, constants, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';

function writableProfile(home: string): string {
  const profile = join(home, 'chromium');
  try {
    mkdirSync(profile, { recursive: true });
    accessSync(profile, constants.W_OK);
    return profile;
  } catch {
    // Chromium will not start without a profile, but the game plays on in a read-only folder.
    return mkdtempSync(join(tmpdir(), 'minigolf-profile-'));
  }
}

/** Chromium's caches get a folder of their own. Nothing in it is the family's, or worth keeping. */
export function setupProfile(home: string): void {
  app.setPath('userData', writableProfile(home));
}
