import { type BrowserWindow, type MenuItemConstructorOptions as Item, Menu } from 'electron';
import type { MenuCommand } from '../../renderer/core/bridge.ts';
import { MENU_CHANNEL } from '../../renderer/core/channels.ts';

const SEPARATOR: Item = { type: 'separator' };

/** A shortcut reaches the menu only if the page has not handled the key, so no press acts twice. */
export function setupMenu(window: BrowserWindow): void {
  const isMac = process.platform === 'darwin';
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const command = (id: MenuCommand, label: string, accelerator: string): Item => ({
    id,
    label,
    accelerator,
    click() {
      if (!window.isDestroyed()) window.webContents.send(MENU_CHANNEL, id);
    },
  });

  const template: Item[] = [
    ...onMac({ role: 'appMenu' }),
    {
      label: '&Game',
      submenu: [
        command('newRound', '&New Round', 'CmdOrCtrl+N'),
        command('open', '&Open…', 'CmdOrCtrl+O'),
        command('export', '&Export Scorecard…', 'CmdOrCtrl+E'),
        SEPARATOR,
        command('pause', '&Pause', 'CmdOrCtrl+P'),
        command('mute', '&Mute', 'CmdOrCtrl+Shift+M'),
        SEPARATOR,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      // Without the role, macOS would not paste into a name.
      submenu: [command('undo', '&Undo Stroke', 'CmdOrCtrl+Z'), SEPARATOR, { role: 'paste' }],
    },
    {
      label: '&View',
      submenu: [command('history', '&History', 'CmdOrCtrl+Shift+H'), { role: 'togglefullscreen' }],
    },
    ...onMac({ role: 'windowMenu' }),
    { label: '&Help', role: 'help', submenu: [command('keys', '&Keys', 'CmdOrCtrl+K')] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
