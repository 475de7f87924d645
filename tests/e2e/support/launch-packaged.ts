import { freshFolder } from './folders.ts';
import { launchOnDesktop } from './launch-on-desktop.ts';
import { packageGame } from './package-game.ts';

/** The fused Linux build, packaged and started outside the checkout. */
export const launchPackaged = async (home) =>
  launchOnDesktop(home, [await packageGame(freshFolder())]);
