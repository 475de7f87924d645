import { type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent, ipcMain } from 'electron';
import type { Service } from '../../renderer/core/bridge.ts';
import { FULL_SCREEN_CHANNEL, SERVICE_METHODS } from '../../renderer/core/channels.ts';
import { dispatch } from '../service/dispatch.ts';
import { PAGE_URL } from './protocol.ts';

export function setupIpc(window: BrowserWindow, service: Service): void {
  const game = window.webContents;
  const isFromGame = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === game && senderFrame?.url === PAGE_URL;

  for (const method of SERVICE_METHODS) {
    ipcMain.handle(method, (event, payload: unknown) => {
      if (!isFromGame(event)) throw new Error(`Only the game may call ${method}.`);
      return dispatch(service, method, payload);
    });
  }
  ipcMain.on(FULL_SCREEN_CHANNEL, (event) => {
    if (isFromGame(event)) window.setFullScreen(!window.isFullScreen());
  });
}
