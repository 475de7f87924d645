// Bundles one of the TypeScript scripts, such as the benchmark, and runs it beside the built game.
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildIfStale } from './build.js';
import { scriptBundle } from './bundles.js';
import { ROOT } from './root.js';
import './prepare.js';

const [entry = ''] = process.argv.splice(2, 1);
const bundle = scriptBundle(
  entry,
  `scripts/${parse(parse(entry).dir).name}-${parse(entry).name}.cjs`,
);
await buildIfStale([bundle]);
await import(pathToFileURL(join(ROOT, 'dist', bundle.output)).href);
