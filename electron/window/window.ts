import { join } from 'node:path';
import { BrowserWindow, screen } from 'electron';
import type { Store } from '../store/open-store.ts';
import type { WindowState } from '../store/settings.ts';
import { type Bounds, fitToDisplay } from './fit-to-display.ts';
import { LOCKED_DOWN } from './security.ts';

const FIRST_SIZE = { width: 960, height: 750 };
const LEAST_SIZE = { minWidth: 400, minHeight: 340 };
const THICKEST_FRAME = 64;

function firstState(): WindowState {
  const { x, y, width, height } = screen.getPrimaryDisplay().workArea;
  return {
    ...FIRST_SIZE,
    x: x + (width - FIRST_SIZE.width) / 2,
    y: y + (height - FIRST_SIZE.height) / 2,
    maximized: false,
    fullScreen: false,
  };
}

/** Last time's display may have been unplugged since. */
function onPresentDisplay(state: WindowState): Bounds {
  const anywhere = { x: -(2 ** 20), y: -(2 ** 20), width: 2 ** 21, height: 2 ** 21 };
  // Electron takes only whole numbers of a sensible size, and a file may hold any.
  const wanted = fitToDisplay(state, anywhere);
  return fitToDisplay(wanted, screen.getDisplayMatching(wanted).workArea);
}

function rememberOnClose(window: BrowserWindow, asked: Bounds, store: Store): void {
  // An X11 window manager sets a window off by its frame, so it would creep at each launch.
  let frame = { x: 0, y: 0 };
  window.once('ready-to-show', () => {
    const given = window.getNormalBounds();
    const shift = { x: given.x - asked.x, y: given.y - asked.y };
    if (Math.hypot(shift.x, shift.y) < THICKEST_FRAME) frame = shift;
  });
  window.on('close', () => {
    const { x, y, width, height } = window.getNormalBounds();
    const [maximized, fullScreen] = [window.isMaximized(), window.isFullScreen()];
    const state = { x: x - frame.x, y: y - frame.y, width, height, maximized, fullScreen };
    store.saveDesktopState({ window: state });
  });
}

/** The game's window, as it was left last time. */
export async function createWindow(store: Store): Promise<BrowserWindow> {
  const state = (await store.loadDesktopState()).window ?? firstState();
  const bounds = onPresentDisplay(state);
  const window = new BrowserWindow({
    ...bounds,
    ...LEAST_SIZE,
    // On macOS, `fullscreen: false` would disable the button as well.
    ...(state.fullScreen && { fullscreen: true }),
    backgroundColor: '#000000',
    icon: join(import.meta.dirname, 'page', 'icon.png'),
    webPreferences: { ...LOCKED_DOWN, preload: join(import.meta.dirname, 'preload.cjs') },
  });
  if (state.maximized) window.maximize();
  rememberOnClose(window, bounds, store);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
}
