import { app, dialog } from 'electron';
import { STORAGE_WORDS } from '../../renderer/core/problems/storage.ts';
import { inWords } from '../../renderer/core/problems/words.ts';
import type { Store } from '../store/open-store.ts';

async function wantsAnotherTry(trouble: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    title: app.name,
    message: 'The latest changes are not saved yet.',
    detail: trouble,
    buttons: ['Try Again', 'Quit Without Saving'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 0;
}

async function saveEverything(store: Store): Promise<void> {
  let saved = await store.flush();
  while (!saved.ok && (await wantsAnotherTry(inWords(STORAGE_WORDS, saved.problem))))
    saved = await store.flush();
}

/** Closing the window quits, on macOS too, but only once all is on disk or the player gives up. */
export function setupQuit(store: Store): void {
  let isSaving = false;
  app.on('window-all-closed', () => app.quit());
  // By now the window is closed, so no further save can arrive.
  app.on('will-quit', (event) => {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    saveEverything(store).finally(() => app.exit());
  });
}
