import { explain } from '../../renderer/core/explain.ts';
import { claimFolder } from '../store/claim-folder.ts';
import { dataFolder } from '../store/home.ts';
import { openStore } from '../store/open-store.ts';
import { openBrowser } from './open-browser.ts';
import { startServer } from './server.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Serves the game until it is told to stop, and gives the exit code. */
export async function playInBrowser(): Promise<number> {
  const home = dataFolder();
  const claim = await claimFolder(home);
  if (!claim.ok) {
    console.error(explain(claim.problem));
    return 1;
  }
  const store = openStore(home);
  const server = await startServer(store);
  // Listening for good: under npm, one Ctrl+C arrives twice, and the second must not cut a save.
  const stopped = new Promise((stop) => {
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
  console.log(`Mini Golf 1000 is at ${server.url} (Ctrl+C here stops it)`);
  openBrowser(server.url);

  await stopped;
  server.close();
  const saved = await store.flush();
  if (!saved.ok) console.error(explain(saved.problem));
  return saved.ok ? 0 : 1;
}
