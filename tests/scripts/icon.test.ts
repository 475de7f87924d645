import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { iconFiles } from '../../scripts/icon/icon-files.ts';

const FOLDER = join(import.meta.dirname, '../../assets/icon');
const read = (name) => readFileSync(join(FOLDER, name));

test('the stored icons are what `npm run icon` draws', () => {
  const drawn = iconFiles();
  expect(readdirSync(FOLDER)).toEqual(expect.arrayContaining(Object.keys(drawn)));
  expect(Object.keys(drawn).filter((name) => !read(name).equals(drawn[name]))).toEqual([]);
});

test("each entry of Windows's icon points at a PNG of the width it states", () => {
  const ico = read('icon.ico');
  const widths = Array.from({ length: ico.readUInt16LE(4) }, (_, index) => {
    const entry = ico.subarray(6 + 16 * index);
    const [length, start] = [entry.readUInt32LE(8), entry.readUInt32LE(12)];
    return [entry[0] || 256, decode(ico.subarray(start, start + length)).width];
  });
  expect(widths).toEqual([16, 32, 48, 64, 128, 256].map((width) => [width, width]));
});

test("each chunk of macOS's icon holds a PNG of the width its type stands for", () => {
  const icns = read('icon.icns');
  expect([icns.toString('latin1', 0, 4), icns.readUInt32BE(4)]).toEqual(['icns', icns.length]);
  const widths = {};
  for (let rest = icns.subarray(8); rest.length > 0; rest = rest.subarray(rest.readUInt32BE(4))) {
    widths[rest.toString('latin1', 0, 4)] = decode(rest.subarray(8, rest.readUInt32BE(4))).width;
  }
  expect(widths).toEqual({
    ic11: 32,
    ic12: 64,
    ic07: 128,
    ic08: 256,
    ic13: 256,
    ic09: 512,
    ic14: 512,
    ic10: 1024,
  });
});
