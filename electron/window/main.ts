import { accessSync, constants, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { STORAGE_WORDS } from '../../renderer/core/problems/storage.ts';
import { inWords } from '../../renderer/core/problems/words.ts';
import { createService } from '../service/create-service.ts';
import { claimFolder, dataFolder } from '../store/home.ts';
import { openStore, type Store } from '../store/open-store.ts';
import { createDesktop } from './desktop.ts';
import { setupMenu } from './menu.ts';
import { PAGE_URL, registerScheme, setupIpc, setupProtocol } from './page.ts';
import { setupQuit } from './quit.ts';
import { setupSecurity } from './security.ts';
import { bringForward, createWindow } from './window.ts';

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
function setupProfile(home: string): void {
  app.setPath('userData', writableProfile(home));
}

/** Needs nothing of Electron, so it runs while Electron is still getting ready. */
async function openHome(home: string): Promise<Store> {
  const claim = await claimFolder(home);
  if (!claim.ok) throw new Error(inWords(STORAGE_WORDS, claim.problem));
  const store = openStore(home);
  await store.loadDesktopState();
  return store;
}

async function start(home: string): Promise<void> {
  const [store] = await Promise.all([openHome(home), app.whenReady()]);
  setupSecurity();
  setupProtocol();

  const window = await createWindow(store);
  // Not awaited: the rest is set up while the page's process starts, and closing the window
  // meanwhile is no failure.
  window.loadURL(PAGE_URL).catch(console.error);
  setupIpc(window, createService(store, createDesktop(window)));
  setupMenu(window);
  setupQuit(store);
  app.on('second-instance', () => bringForward(window));
}

function giveUp(error: Error): void {
  dialog.showErrorBox(`${app.name} could not start`, error.message);
  app.quit();
}

const home = dataFolder();
setupProfile(home);
registerScheme();
// Otherwise Electron spends time building its default menu.
Menu.setApplicationMenu(null);
// The lock lives in the profile, so each data folder has its own.
if (app.requestSingleInstanceLock()) start(home).catch(giveUp);
else app.quit();
