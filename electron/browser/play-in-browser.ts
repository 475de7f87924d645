import { spawn } from 'node:child_process';
import { explain } from '../../renderer/core/explain.ts';
import { claimFolder, dataFolder } from '../store/home.ts';
import { openStore } from '../store/open-store.ts';
import { recallAddress, rememberAddress } from './address.ts';
import { startServer } from './server.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

function opener(): readonly [program: string, ...args: string[]] {
  if (process.env.BROWSER) return [process.env.BROWSER];
  if (process.platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler'];
  return [process.platform === 'darwin' ? 'open' : 'xdg-open'];
}

/** BROWSER names the program to use, or is `none`. */
function openBrowser(url: string): void {
  const [program, ...args] = opener();
  if (program === 'none') return;
  spawn(program, [...args, url], { detached: true, stdio: 'ignore' })
    .on('error', () => console.log('No browser would start, so please open that address yourself.'))
    .unref();
}

/** Serves the game until it is told to stop, and gives the exit code. */
export async function playInBrowser(): Promise<number> {
  const home = dataFolder();
  const claim = await claimFolder(home);
  if (!claim.ok) {
    console.error(explain(claim.problem));
    return 1;
  }
  const store = openStore(home);
  const server = await startServer(store, await recallAddress(home));
  await rememberAddress(home, server.address);
  const stopped = new Promise((stop) => {
    // `atomically` answers a signal by raising it again, which on Windows ends us in mid-save.
    // Ours is not `once`: under npm, one Ctrl+C arrives twice.
    for (const signal of STOP_SIGNALS) process.removeAllListeners(signal).on(signal, stop);
  });
  console.log(`Mini Golf 1000 is at ${server.url} (Ctrl+C here stops it)`);
  openBrowser(server.url);

  await stopped;
  server.close();
  await store.flush();
  return 0;
}
