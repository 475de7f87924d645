import { explain } from '../../renderer/core/explain.ts';
import { playInBrowser } from '../browser/play-in-browser.ts';
import { findElectron } from './find-electron.ts';
import { runElectron } from './run-electron.ts';

/** Plays in Electron if it can be had and will start, else in the browser. Gives the exit code. */
export async function startGame(): Promise<number> {
  const found = await findElectron();
  const played = found.ok ? await runElectron(found.value) : found;
  if (played.ok) return played.value;
  console.log(`${explain(played.problem)}, so the game opens in your browser.`);
  return playInBrowser();
}
