/** @typedef {import('esbuild').BuildOptions} BuildOptions */
/** @typedef {{ entry: string, output: string, options: BuildOptions }} Bundle */

/** @type {BuildOptions} */
const FOR_NODE = {
  platform: 'node',
  format: 'cjs',
  target: 'node18',
  external: ['electron'],
  // A library's CommonJS build may load files in ways that a bundler cannot follow.
  mainFields: ['module', 'main'],
  define: { 'import.meta.dirname': '__dirname', 'import.meta.filename': '__filename' },
};

/** @type {BuildOptions} */
const FOR_PAGE = {
  format: 'iife',
  target: 'chrome114',
  loader: { '.html': 'copy', '.png': 'copy' },
};

/** @type {(options: BuildOptions, entries: Record<string, string>) => Bundle[]} */
const bundles = (options, entries) =>
  Object.entries(entries).map(([output, entry]) => ({ entry, output, options }));

export const COMMANDS = bundles(FOR_NODE, {
  'cli.cjs': 'electron/cli/run.ts',
  'check-worker.cjs': 'electron/cli/check-worker.ts',
});

export const GAME = [
  ...bundles(FOR_NODE, {
    'start.cjs': 'electron/launch/start-game.ts',
    'main.cjs': 'electron/window/main.ts',
    'preload.cjs': 'electron/window/preload.ts',
  }),
  ...bundles(FOR_PAGE, {
    'page/index.html': 'renderer/platform/index.html',
    'page/style.css': 'renderer/platform/style.css',
    'page/icon.png': 'assets/icon/128x128.png',
    'page/game.js': 'renderer/platform/main.ts',
    'page/worker.js': 'renderer/platform/worker.ts',
  }),
];

/** @type {(entry: string, output: string) => Bundle} */
export const scriptBundle = (entry, output) => ({
  entry,
  output,
  options: { ...FOR_NODE, external: ['electron', 'playwright-core'] },
});
