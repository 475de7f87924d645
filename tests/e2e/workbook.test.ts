import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ANN, BEN, courseOf, finished } from '../electron/store/fixtures.ts';
import { freshFolder, ROOT } from './support/temporary.ts';

const run = promisify(execFile);

/** Each would be a formula, a number, a date or another word, if it were not kept as text. */
const CARDS = {
  sums: ['=1+1', '007', '1,5', '1.5', '@x', '-2', '+A1', "'Al", '50%', '1e3'],
  words: [
    '4.7.2026',
    '7/4/2026',
    'WAHR',
    'TRUE',
    '_x0041_',
    '_x41_x42_',
    'constructor',
    '__proto__',
  ],
  scripts: ['민준', 'مريم', 'Δήμητρα', 'Bo 👩‍👩‍👧', '<b>&amp;'],
};
const COURSE = '=SUM(1;2) [a/b]: *?';

const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

/** The cells of a flat ODS file, as LibreOffice understood them: a number, a string or null. */
const rowsOf = (xml) =>
  xml.match(/<table:table-row.*?<\/table:table-row>/gs).map((row) =>
    [...row.matchAll(/<table:table-cell([^>]*?)(?:\/>|>(.*?)<\/table:table-cell>)/gs)].flatMap(
      ([, attributes, inside = '']) => {
        const field = (name) => new RegExp(`${name}="([^"]*)"`).exec(attributes)?.[1];
        const words = inside.replace(/<[^>]*>/g, '').replace(/&(\w+);/g, (_, it) => ENTITIES[it]);
        const type = field('table:formula') ? 'formula' : field('office:value-type');
        const values = { float: Number(field('office:value')), string: words.trim() };
        const count = Math.min(Number(field('number-columns-repeated') ?? 1), 9);
        return Array(count).fill(type ? (values[type] ?? { type }) : null);
      },
    ),
  );

/** Exports these rounds by the command, and gives a way to ask for the rows of each, or of `probe`. */
async function openIn(locale, rounds) {
  const cwd = freshFolder();
  for (const [name, round] of Object.entries(rounds)) {
    writeFileSync(join(cwd, 'round.json'), JSON.stringify(round));
    const command = [join(ROOT, 'electron/launch/minigolf.js'), 'export', 'round.json'];
    await run(process.execPath, [...command, `${name}.xlsx`], { cwd });
  }
  // How it reads these two shows which locale is at work.
  writeFileSync(join(cwd, 'probe.csv'), '"1,5",1.5\n');
  const files = [...Object.keys(rounds).map((name) => `${name}.xlsx`), 'probe.csv'];
  const profile = `-env:UserInstallation=${pathToFileURL(join(cwd, 'profile'))}`;
  await run('soffice', [profile, '--headless', '--convert-to', 'fods', ...files], {
    cwd,
    env: { ...process.env, LC_ALL: `${locale}.UTF-8`, LANG: `${locale}.UTF-8` },
  });
  return (name) => rowsOf(readFileSync(join(cwd, `${name}.fods`), 'utf8'));
}

test.for([
  ['de_DE', [1.5, '1.5']],
  ['en_US', ['1,5', 1.5]],
])('LibreOffice in %s has names as text, and scores as numbers', async ([locale, readAs]) => {
  const cardOf = (names) =>
    finished({
      version: 2,
      course: courseOf([3, 3, 3], COURSE),
      players: names.map((name) => ({ name })),
      scores: names.map(() => [1, 12, null]).with(1, [2, 3, 3]),
    });
  const rounds = Object.entries(CARDS).map(([name, names]) => [name, cardOf(names)]);
  const opened = await openIn(locale, Object.fromEntries(rounds));

  expect(opened('probe')[0].slice(0, 2)).toEqual(readAs);
  for (const [name, names] of Object.entries(CARDS)) {
    const rows = opened(name).map((row) => row.slice(0, 7));
    expect(rows.slice(0, names.length + 2)).toEqual([
      ['Player', 1, 2, 3, 'Total', 'To par', 'Holes in one'],
      ['Par', 3, 3, 3, 9, null, null],
      ...names
        .map((name) => [name, 1, 12, null, 13, 7, '★'])
        .with(1, [names[1], 2, 3, 3, 8, -1, null]),
    ]);
    expect(rows[names.length + 3][0]).toBe(COURSE);
  }
});

test('head starts have their columns, and a team its row', async () => {
  const scores = [
    [2, 3, 3],
    [4, 3, 4],
  ];
  const opened = await openIn('de_DE', {
    starts: finished({ version: 2, scores, players: [ANN, { ...BEN, headStart: 20 }] }),
    team: finished({ version: 2, mode: 'team', scores: [scores[0], scores[0]] }),
  });
  const [heading, , , ben] = opened('starts');
  expect(heading.slice(4, 8)).toEqual(['Total', 'To par', 'Head start', 'Net']);
  expect(ben.slice(0, 8)).toEqual(['Ben', 4, 3, 4, 11, 2, 6, 5]);
  expect(opened('team')[4].slice(0, 6)).toEqual(['The team', 2, 3, 3, 8, -1]);
});
