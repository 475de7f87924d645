// Makes a checkout ready to test or pack.
import { buildIfStale } from './build.js';
import { COMMANDS, GAME } from './bundles.js';
import { installIfMissing } from './install.js';

installIfMissing();
await buildIfStale([...COMMANDS, ...GAME]);
