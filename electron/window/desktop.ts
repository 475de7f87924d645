import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { app, BrowserWindow, dialog, protocol, shell } from 'electron';
import type { Desktop } from '../service/desktop.ts';
import { LOCKED_DOWN } from './security.ts';

const PRINT_SCHEME = 'minigolf-print';
/** By address. A `data:` address holds only 2 MB, which the trails of a long round can pass. */
const pagesToPrint = new Map<string, string>();

/** Lays the page out in a window that is never shown and runs no script. */
const printPdf: Desktop['printPdf'] = async (html, paper) => {
  const printer = new BrowserWindow({
    show: false,
    webPreferences: { ...LOCKED_DOWN, javascript: false },
  });
  const address = `${PRINT_SCHEME}:${printer.id}`;
  if (pagesToPrint.size === 0) {
    const headers = { 'Content-Type': 'text/html; charset=utf-8' };
    protocol.handle(PRINT_SCHEME, ({ url }) => new Response(pagesToPrint.get(url), { headers }));
  }
  pagesToPrint.set(address, html);
  try {
    await printer.loadURL(address);
    return await printer.webContents.printToPDF({ pageSize: paper, printBackground: true });
  } finally {
    printer.destroy();
    pagesToPrint.delete(address);
    if (pagesToPrint.size === 0) protocol.unhandle(PRINT_SCHEME);
  }
};

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    // On Windows it may be redirected to a drive that is not there.
    return homedir();
  }
}

export function createDesktop(window: BrowserWindow): Desktop {
  return {
    async choosePlace({ name, folder, extension }) {
      const { filePath } = await dialog.showSaveDialog(window, {
        title: 'Save',
        defaultPath: join(folder ?? documentsFolder(), name),
        filters: [{ name: `${extension.toUpperCase()} files`, extensions: [extension] }],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      // A cancelled dialog gives an empty path.
      return filePath || null;
    },
    async confirmOverwrite(path) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'question',
        title: 'Replace',
        message: `${basename(path)} already exists. Replace it?`,
        buttons: ['Cancel', 'Replace'],
        defaultId: 0,
        cancelId: 0,
      });
      return response === 1;
    },
    async chooseFile(folder) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Open',
        defaultPath: folder ?? documentsFolder(),
        filters: [{ name: 'Courses and rounds', extensions: ['json'] }],
        properties: ['openFile'],
      });
      return filePaths[0] ?? null;
    },
    showInFolder: (path) => shell.showItemInFolder(path),
    printPdf,
    // The region decides the paper, and the language alone may not name one.
    locale: app.getSystemLocale() || app.getLocale(),
  };
}
