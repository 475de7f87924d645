import { relative, sep } from 'node:path';

export const HOME = `${sep}home`;

const failure = (code) => Object.assign(new Error(code), { code });

/**
 * A data folder in memory: `files` has the text of each by its path from `HOME`. `afterChange` sees
 * every moment at which the power could fail, and `changesLeft` makes it fail at one of them.
 */
export function memoryDisk(files, afterChange) {
  const nameOf = (path) => relative(HOME, path).replaceAll(sep, '/');
  function textAt(path) {
    if (!files.has(nameOf(path))) throw failure('ENOENT');
    return files.get(nameOf(path));
  }
  function change(make) {
    if (disk.changesLeft-- <= 0) throw failure('EIO');
    make();
    afterChange();
  }
  const disk = {
    changesLeft: Number.POSITIVE_INFINITY,
    read: async (path) => Buffer.from(textAt(path)),
    stampOf: (path) => String(stampOf(textAt(path))),
    makeFolder: async () => undefined,
    write: async (path, bytes) => change(() => files.set(nameOf(path), `${Buffer.from(bytes)}`)),
    remove: async (path) => change(() => files.delete(nameOf(path))),
    async list(path) {
      const folder = nameOf(path) && `${nameOf(path)}/`;
      const within = [...files.keys()].filter((name) => name.startsWith(folder));
      return within.map((name) => name.slice(folder.length)).filter((name) => !name.includes('/'));
    },
  };
  const stamps = new Map();
  const stampOf = (text) => stamps.get(text) ?? stamps.set(text, stamps.size + 1).size;
  return disk;
}
