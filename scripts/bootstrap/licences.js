import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inputsOf, replaceFile } from './build.js';
import { ROOT } from './root.js';

/** @import { Bundle } from './bundles.js' */

const LIBRARY_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** @type {(...path: string[]) => string} */
const read = (...path) => readFileSync(resolve(ROOT, ...path), 'utf8').trim();

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version } = JSON.parse(read(folder, 'package.json'));
  const file = readdirSync(resolve(ROOT, folder)).find((it) => /^(licen[cs]e|copying)/i.test(it));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  return `## ${name} ${version}\n\n\`\`\`\n${read(folder, file)}\n\`\`\``;
}

/**
 * Gathers the licences of the assets, and of whichever libraries went into these built bundles.
 * @param {Bundle[]} bundles
 */
export async function writeLicences(bundles) {
  const folders = bundles.flatMap(inputsOf).flatMap((path) => LIBRARY_FOLDER.exec(path)?.[0] ?? []);
  const sections = [
    read('assets', 'LICENCES.md'),
    '# Licences of the bundled libraries',
    ...[...new Set(folders)].sort().map(noticeOf),
  ];
  await replaceFile(join(ROOT, 'dist', 'LICENCES.md'), `${sections.join('\n\n')}\n`, new Date());
}
