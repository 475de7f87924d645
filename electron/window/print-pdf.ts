import { BrowserWindow } from 'electron';
import type { Desktop } from '../service/desktop.ts';
import { LOCKED_DOWN } from './security.ts';

/** Lays the page out in a window that is never shown and runs no script. */
export const printPdf: Desktop['printPdf'] = async (html, paper) => {
  const press = new BrowserWindow({
    show: false,
    webPreferences: { ...LOCKED_DOWN, javascript: false },
  });
  try {
    await press.loadURL(
      `data:text/html;charset=utf-8;base64,${Buffer.from(html).toString('base64')}`,
    );
    return await press.webContents.printToPDF({ pageSize: paper, printBackground: true });
  } finally {
    press.destroy();
  }
};
