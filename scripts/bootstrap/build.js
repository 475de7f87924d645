import { randomUUID } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { mkdir, rename, utimes, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { ROOT } from './root.js';

/** @import { Bundle } from './bundles.js' */

const RECIPE = ['package-lock.json', 'scripts/bootstrap/build.js', 'scripts/bootstrap/bundles.js'];

/** @type {(bundle: Bundle) => string} */
const outputOf = ({ output }) => join(ROOT, 'dist', output);

/** @type {(bundle: Bundle) => string} */
const inputListOf = ({ output }) => join(ROOT, 'dist', '.inputs', `${output}.json`);

/**
 * Every file that went into a built bundle, as esbuild reported it.
 * @type {(bundle: Bundle) => string[]}
 */
export const inputsOf = (bundle) => JSON.parse(readFileSync(inputListOf(bundle), 'utf8'));

/** @param {Bundle} bundle */
function isFresh(bundle) {
  try {
    const builtAt = statSync(outputOf(bundle)).mtimeMs;
    const inputs = inputsOf(bundle);
    return [...RECIPE, ...inputs].every((path) => statSync(resolve(ROOT, path)).mtimeMs < builtAt);
  } catch {
    return false;
  }
}

/**
 * By a rename, so that another build or a running game never meets half a file.
 * @type {(path: string, contents: string | Uint8Array, date: Date) => Promise<void>}
 */
export async function replaceFile(path, contents, date) {
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, contents);
  await utimes(draft, date, date);
  await rename(draft, path);
}

/** @param {Bundle} bundle */
async function build(bundle) {
  // Not imported above: it may only just have been installed, and a fresh build has no need of it.
  const esbuild = await import('esbuild');
  // The output is dated from here, so a source saved during the build leaves it stale.
  const startedAt = new Date();
  const { metafile, outputFiles } = await esbuild.build({
    ...bundle.options,
    absWorkingDir: ROOT,
    entryPoints: [bundle.entry],
    outfile: outputOf(bundle),
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
  await replaceFile(inputListOf(bundle), JSON.stringify(Object.keys(metafile.inputs)), startedAt);
  for (const { path, contents } of outputFiles) await replaceFile(path, contents, startedAt);
}

/** @param {Bundle[]} bundles */
export async function buildIfStale(bundles) {
  await Promise.all(bundles.filter((bundle) => !isFresh(bundle)).map(build));
}
