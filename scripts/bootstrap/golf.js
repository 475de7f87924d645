// The `minigolf` command in a checkout, where it may first have to be installed and built.
import { buildIfStale } from './build.js';
import { COMMANDS, GAME } from './bundles.js';
import { installIfMissing } from './install.js';

installIfMissing();
await buildIfStale(process.argv.length > 2 ? COMMANDS : GAME);
// npm runs a script in the package's folder, but the caller's paths start from the caller's.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../../electron/launch/minigolf.js');
