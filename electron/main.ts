import { app, dialog } from 'electron';
import { claimFolder } from './claim-folder.ts';
import { createDesktop } from './dialogs.ts';
import { setupIpc } from './ipc.ts';
import { setupMenu } from './menu.ts';
import { setupProfile } from './profile.ts';
import { PAGE_URL, registerScheme, setupProtocol } from './protocol.ts';
import { setupQuit } from './quit.ts';
import { setupSecurity } from './security.ts';
import { createService } from './service/create-service.ts';
import { dataFolder } from './store/home.ts';
import { openStore } from './store/open-store.ts';
import { bringForward, createWindow } from './window.ts';

async function start(home: string): Promise<void> {
  const [claim] = await Promise.all([claimFolder(home), app.whenReady()]);
  if (!claim.ok) throw new Error(claim.message);
  const store = openStore(home);
  setupSecurity();
  setupProtocol();
  setupQuit(store);

  const window = await createWindow(store);
  setupMenu(window);
  setupIpc(window, createService(store, createDesktop(window)));
  app.on('second-instance', () => bringForward(window));
  // Not awaited: closing the window while it loads is no failure to start.
  window.loadURL(PAGE_URL).catch(console.error);
}

function giveUp(error: Error): void {
  dialog.showErrorBox(`${app.name} could not start`, error.message);
  app.quit();
}

const home = dataFolder();
setupProfile(home);
registerScheme();
// The lock lives in the profile, so each data folder has its own.
if (app.requestSingleInstanceLock()) start(home).catch(giveUp);
else app.quit();
