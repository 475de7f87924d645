import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, MenuCommand } from '../../renderer/core/bridge.ts';
import { FULL_SCREEN_CHANNEL, MENU_CHANNEL, serviceOver } from '../../renderer/core/channels.ts';

const bridge: Bridge = {
  ...serviceOver((method, payload) => ipcRenderer.invoke(method, payload)),
  toggleFullScreen() {
    ipcRenderer.send(FULL_SCREEN_CHANNEL);
  },
  onMenu(listener) {
    // The event is not passed on: its sender would let the page use any channel.
    ipcRenderer.on(MENU_CHANNEL, (_event, command: MenuCommand) => listener(command));
  },
};

contextBridge.exposeInMainWorld('bridge', bridge);
