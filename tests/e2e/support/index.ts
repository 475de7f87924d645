import { launchBrowser } from './launch-browser.ts';
import { launchElectron } from './launch-electron.ts';

export { family } from './family.ts';
export { freshFolder } from './temporary.ts';
export { launchBrowser, launchElectron };

/** For `describe.for`, where a test must pass in both. */
export const SHELLS = [
  { shell: 'Electron', launch: launchElectron },
  { shell: 'the browser', launch: launchBrowser },
];
