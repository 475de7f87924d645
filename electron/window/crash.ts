import { app, type BrowserWindow, dialog } from 'electron';

/** If the page's process dies, the window would stay blank for good. */
export function setupCrash(window: BrowserWindow, giveUp: (error: Error) => void): void {
  const page = window.webContents;
  let hasLoaded = false;
  page.on('did-finish-load', () => {
    hasLoaded = true;
  });
  page.on('render-process-gone', async (_event, { reason }) => {
    if (!hasLoaded) return giveUp(new Error(`Its page would not load (${reason}).`));
    hasLoaded = false;
    await dialog.showMessageBox(window, {
      type: 'warning',
      title: `${app.name} stopped`,
      message: `The game stopped (${reason}).`,
      detail: 'It starts again from what was last saved.',
    });
    if (!window.isDestroyed()) page.reload();
  });
}
