// Makes a checkout ready to test or pack.
import { buildIfStale } from './build.js';
import { COMMANDS, GAME } from './bundles.js';
import { installIfMissing } from './install.js';
import { writeLicences } from './licences.js';

installIfMissing();
const bundles = [...COMMANDS, ...GAME];
await buildIfStale(bundles);
await writeLicences(bundles);
