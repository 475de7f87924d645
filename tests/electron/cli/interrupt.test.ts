import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../store/fixtures.ts';

const ROOT = join(import.meta.dirname, '../../..');
const INSTALLED = [join(ROOT, 'electron/launch/minigolf.js')];
const IN_A_CLONE = [join(ROOT, 'scripts/tasks.js'), 'golf'];

/** The work starts with the input's text. A handler would let it run on to its end. */
const AS_WORK_STARTS = `
  const { decode } = TextDecoder.prototype;
  TextDecoder.prototype.decode = function (...args) {
    const text = decode.apply(this, args);
    if (text.startsWith('{') && text.includes('"holes"')) {
      process.kill(process.pid, 'SIGINT');
      console.log('carried on');
    }
    return text;
  };`;

const IN_MID_WRITE = `
  const fs = require('node:fs');
  fs.write = (file, bytes) => {
    fs.writeSync(file, bytes.subarray(0, 9));
    process.kill(process.pid, 'SIGINT');
    setInterval(() => {}, 1000);
  };`;

/** Runs a command that sends itself Ctrl+C at the moment that `hook` chooses. */
function expectToStop(hook, launcher, line) {
  const folder = tempFolder();
  const { course, ...round } = JSON.parse(
    readFileSync(join(ROOT, 'tests/samples/v1/mini-golf-round.json'), 'utf8'),
  );
  const files = {
    'course.json': JSON.stringify(course),
    'hook.cjs': hook,
    'out.png': 'old',
    'round.json': JSON.stringify({ ...round, course }),
    'strokes.txt': '0 1',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { signal, stdout, stderr } = spawnSync(
    process.execPath,
    ['--require', './hook.cjs', ...launcher, ...line.split(' ')],
    { cwd: folder, env: { ...process.env, INIT_CWD: folder }, encoding: 'utf8' },
  );
  expect({ signal, stdout, stderr }).toEqual({ signal: 'SIGINT', stdout: '', stderr: '' });
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files));
  expect(readFileSync(join(folder, 'out.png'), 'utf8')).toBe('old');
}

describe.skipIf(process.platform === 'win32')('Ctrl+C', () => {
  test.for([
    'course course.json',
    'render course.json 1 out.png',
    'check course.json',
    'play course.json strokes.txt --player Ann',
    'export round.json out.png',
  ])('stops `%s` at once', (line) => expectToStop(AS_WORK_STARTS, INSTALLED, line));

  test('stops a command that was built first, as by `npm run golf`', () =>
    expectToStop(AS_WORK_STARTS, IN_A_CLONE, 'course course.json'));

  test('in the middle of writing leaves the old file, and no other', () =>
    expectToStop(IN_MID_WRITE, INSTALLED, 'export round.json out.png'));
});
