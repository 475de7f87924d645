// Runs one command after another through the launcher, since a process for each costs far more
// than most commands do. `golf.ts` forks it.
const LAUNCHER = new URL('../../../electron/launch/minigolf.js', import.meta.url);
let runs = 0;

process.on('message', async ({ folder, args }) => {
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    process[name].removeAllListeners('error');
    process[name].write = (text) => {
      printed[name] += text;
      return true;
    };
  }
  process.chdir(folder);
  process.argv.splice(2, Infinity, ...args);
  // A module runs once for each address.
  await import(`${LAUNCHER}?run=${runs++}`);
  // Windows cannot remove a folder that a process is in.
  process.chdir(import.meta.dirname);
  process.send({ status: process.exitCode, ...printed });
});
