import type { Causes, NoDetails, Words } from './words.ts';

/** What Electron, the browser or the lack of a window could not do for the game. */
export type ShellProblem = Causes<{
  electronMissing: NoDetails;
  electronDownloadStalled: NoDetails;
  /** `reason` is as the installer or the system gave it. */
  electronDownloadFailed: { reason: string | null };
  electronWouldNotStart: { reason: string };
  electronQuitAtOnce: { exitCode: number | null };
  pageOpensFiles: NoDetails;
  pageCannotRead: { name: string };
  letterNotInFont: { letter: string };
}>;

export const SHELL_WORDS: Words<ShellProblem> = {
  electronMissing: () => 'Electron is not installed',
  electronDownloadStalled: () => 'Electron could not be downloaded (no answer)',
  electronDownloadFailed: ({ reason }) =>
    `Electron could not be downloaded (${reason ?? 'no reason given'})`,
  electronWouldNotStart: ({ reason }) => `Electron would not start (${reason})`,
  electronQuitAtOnce: ({ exitCode }) => `Electron would not start (exit code ${exitCode})`,
  pageOpensFiles: () => 'In a browser, the page opens files itself.',
  pageCannotRead: ({ name }) => `${name} could not be read.`,
  letterNotInFont: ({ letter }) =>
    `The game's font has no "${letter}" for the PNG. The other formats keep every letter.`,
};
