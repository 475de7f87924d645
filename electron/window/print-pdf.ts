import { BrowserWindow, protocol } from 'electron';
import type { Desktop } from '../service/desktop.ts';
import { LOCKED_DOWN } from './security.ts';

const PRINT_SCHEME = 'minigolf-print';

/**
 * The pages being printed, by address. The scheme is served only while there are any. A `data:`
 * address would be simpler, but holds only 2 MB, which the trails of a long round can pass.
 */
const pagesToPrint = new Map<string, string>();

/** Lays the page out in a window that is never shown and runs no script. */
export const printPdf: Desktop['printPdf'] = async (html, paper) => {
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
