import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { beforeEach, describe, expect, test } from 'vitest';
import { fullCourse } from '../../renderer/editor/fixtures.ts';
import { IS_SOAK, sized } from '../../soak.ts';
import { filesIn, tempFolder } from '../store/fixtures.ts';
import { useCommandLine } from './golf.ts';

const LAUNCHER = join(import.meta.dirname, '../../../electron/launch/minigolf.js');
const GATEPOST = {
  name: 'Gatepost',
  par: 2,
  tee: [40, 100],
  cup: [280, 100],
  field: [[20, 70, 300, 130]],
  pieces: [{ kind: 'block', box: [150, 90, 160, 110], colour: 12 }],
};
const yard = (...holes) =>
  JSON.stringify({ format: 'minigolf-1000/course', version: 1, name: 'Back Yard', holes }, null, 2);

let folder = '';
const write = (name, content) => writeFileSync(join(folder, name), content);
const read = (name, encoding?) => readFileSync(join(folder, name), encoding);
const run = useCommandLine();
const golf = (line) => run(folder, line.split(' '));

async function json(line) {
  const { status, stdout, stderr } = await golf(line);
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

beforeEach(() => {
  folder = tempFolder();
  write('yard.json', yard(GATEPOST));
  write('open.json', yard({ ...GATEPOST, pieces: [] }, { ...GATEPOST, pieces: [] }));
});

test('course prints a file that reads back as the same course', async () => {
  const { stdout } = await golf('course classic');
  write('copy.json', stdout);
  expect((await golf('course copy.json --json')).stdout).toBe(stdout);
  expect(JSON.parse(stdout).holes).toHaveLength(18);
});

describe('the course 1989', () => {
  test("is fair, has the model's pars, and checks the same from a file", {
    timeout: 120_000,
  }, async () => {
    const printed = await json('course 1989');
    expect(printed.version).toBe(2);
    const copied = printed.holes.slice(0, sized(3, 18));
    write('copy.json', JSON.stringify({ ...printed, holes: copied }));
    const { holes } = await json('check copy.json --json');
    expect(holes.map(({ mean }) => Math.ceil(mean))).toEqual(copied.map(({ par }) => par));
    if (IS_SOAK) expect((await json('check 1989 --json')).holes).toEqual(holes);
  });

  test('is played under the ordinary rules, in a round of version 2', async () => {
    write('taps.txt', '90 1\n'.repeat(7));
    const round = await json('play 1989 taps.txt --player Ann --holes 1');
    expect(round).toMatchObject({ version: 2, scores: [[7]], turn: null });
    expect(round.house).toEqual({ limit: 7, lipOut: false, team: false });
  });

  test('hides a file of that name, which a path still reaches', async () => {
    write('1989', yard(GATEPOST));
    expect((await json('course 1989')).name).toBe('1989');
    expect((await json('course ./1989')).name).toBe('Back Yard');
  });
});

test("a hole with no par gets the model's", async () => {
  write('bare.json', yard({ ...GATEPOST, par: undefined }));
  expect((await json('course bare.json')).holes[0].par).toBe(
    Math.ceil((await json('check bare.json --json')).holes[0].mean),
  );
});

test('render draws the field, ball, cup and block', async () => {
  expect((await golf('render yard.json 1 out.png')).status).toBe(0);
  const { width, height, data } = decode(read('out.png'));
  expect([width, height, ...[100, 40, 280].map((x) => data[100 * 320 + x])]).toEqual([
    320, 200, 1, 14, 15,
  ]);
});

test('trace gives the path, bounces, outcome, end and ticks', async () => {
  const path = Array.from({ length: 12 }, (_, move) => [41 + move, 100]);
  expect(await json('trace yard.json 1 0 1 --json')).toEqual({
    path,
    bounces: 0,
    outcome: 'rest',
    end: [52, 100],
    ticks: 27,
  });
  expect(await json('trace yard.json 1 0 5 --from 200,100 --tick 9 --json')).toMatchObject({
    outcome: 'holed',
    end: [280, 100],
  });
});

test('play takes lines in turn order, and export writes the card', async () => {
  write('strokes.txt', '0 1\r\n\r\n0\t5\r\n 0 5 60 \r\n0 5');
  const round = await json('play open.json strokes.txt --player -Max- --player Zoë');
  expect(round.scores).toEqual([
    [2, 1],
    [1, null],
  ]);
  write('round.json', JSON.stringify(round));
  expect((await golf('export round.json card.CSV')).status).toBe(0);
  expect(read('card.CSV', 'utf8')).toBe(
    "\ufeffPlayer,1,2,Total,To par\r\nPar,2,2,4,\r\n'-Max-,2,1,3,-1\r\nZoë,1,,1,-1\r\n",
  );
  expect((await golf('export round.json card.pdf')).stderr).toMatch(/needs a window/);
});

test('play takes any holes in any order, and the card heads each with its number', async () => {
  write('none.txt', '');
  const headings = async (list) => {
    write(
      'round.json',
      JSON.stringify(await json(`play classic none.txt --player Al --holes ${list}`)),
    );
    await golf('export round.json card.csv');
    return /Player,(.*),Total/.exec(read('card.csv', 'utf8'))[1];
  };
  expect(await headings('16-18')).toBe('16,17,18');
  expect(await headings('12,3,7–8')).toBe('12,3,7,8');
  const { holes } = await json('course classic');
  expect(JSON.parse(read('round.json', 'utf8'))).toMatchObject({
    version: 2,
    course: { holes: [holes[11], holes[2], holes[6], holes[7]] },
  });
});

test.for([
  ['single', 1, [2, null]],
  ['together', 2, [null, 1]],
  ['knocks', 2, [1, null]],
  ['team', 2, [1, 1]],
])(
  'in play --mode %s, the same two strokes give their own scores',
  async ([mode, version, scores]) => {
    write('strokes.txt', '0 2\n0 5');
    const round = await json(`play open.json strokes.txt --player Al --player Bo --mode ${mode}`);
    expect([round.version, round.scores.map(([first]) => first)]).toEqual([version, scores]);
  },
);

test('play refuses a hole that cannot be played, and trace still strikes on it', async () => {
  write('none.txt', '');
  write(
    'wet.json',
    yard(GATEPOST, { ...GATEPOST, pieces: [{ kind: 'water', box: [30, 90, 50, 110] }] }),
  );
  write('off.json', yard({ ...GATEPOST, cup: [310, 100] }));
  expect(await golf('play wet.json none.txt --player Al')).toEqual({
    status: 2,
    stdout: '',
    stderr:
      'minigolf: wet.json: hole 2 (Gatepost) cannot be played: the tee is in water, at 40,100\n',
  });
  expect((await golf('play off.json none.txt --player Al')).stderr).toMatch(
    'the cup is in a block',
  );
  expect((await golf('trace wet.json 2 0 1')).status).toBe(2);
  expect((await json('trace off.json 1 0 1 --json')).end).toEqual([52, 100]);
});

describe('a course of exactly 1 MB', () => {
  test('is printed so that it reads back, and so is a round on it', async () => {
    const full = fullCourse();
    write('full.json', JSON.stringify(full));
    write('copy.json', (await golf('course full.json')).stdout);
    expect(await json('course copy.json')).toEqual(full);
    write('ace.txt', '0 4');
    write('round.json', (await golf('play copy.json ace.txt --player Al')).stdout);
    expect((await golf('export round.json card.csv')).status).toBe(0);
  });

  test('is printed without the pars that there is no room for, and says so', async () => {
    const full = fullCourse({ par: undefined });
    write('full.json', JSON.stringify(full));
    expect(await golf('course full.json')).toEqual({
      status: 0,
      stdout: read('full.json', 'utf8'),
      stderr: 'minigolf: full.json: no pars were added, as they would take it over 1 MB\n',
    });
  });
});

test('export names a letter that it cannot draw', async () => {
  write('none.txt', '');
  write('round.json', (await golf('play open.json none.txt --player 민준')).stdout);
  expect(await golf('export round.json card.png')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('민'),
  });
  expect(existsSync(join(folder, 'card.png'))).toBe(false);
});

test('a write that fails ends the process with 2, names the path and leaves no file behind', () => {
  mkdirSync(join(folder, 'out.png'));
  const before = filesIn(folder);
  const args = [LAUNCHER, 'render', 'yard.json', '1', 'out.png'];
  expect(spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^minigolf: Could not write out.png: .+\n$/),
  });
  expect(filesIn(folder)).toEqual(before);
});

describe('check', () => {
  // Proving whole courses is slow, and tests/holes proves the shipped ones in every run.
  test.for(sized(['small.json'], ['small.json', 'classic', 'adventure', 'seed:1', 'seed:2']))(
    'proves %s fair, with solutions that play replays',
    async (name) => {
      const bridge = { kind: 'drawbridge', box: [70, 70, 90, 130], period: 720, phase: 440 };
      const short = { ...GATEPOST, par: undefined, cup: [190, 100], field: [[20, 70, 200, 130]] };
      write('small.json', yard(short, { ...short, pieces: [bridge] }));
      const { holes } = await json(`check ${name} --json`);
      expect(holes.map(({ deadSpots }) => deadSpots)).toEqual(
        Array(name === 'small.json' ? 2 : 18).fill(0),
      );
      expect(holes.map(({ par }) => par)).toEqual(
        holes.map(({ mean }) => Math.max(2, Math.ceil(mean))),
      );
      write(
        'best.txt',
        holes.flatMap(({ solution }) => solution.map((stroke) => stroke.join(' '))).join('\n'),
      );
      expect((await json(`play ${name} best.txt --player Ace`)).scores).toEqual([
        holes.map(({ fewest }) => fewest),
      ]);
    },
  );

  test('exits 1 for an unfair hole, names it with a cause and a pixel, and still prints', async () => {
    write('bad.json', yard(GATEPOST, { ...GATEPOST, tee: [155, 100] }));
    const { status, stdout, stderr } = await golf('check bad.json --json');
    expect([status, JSON.parse(stdout).holes.map(({ fewest }) => fewest)]).toEqual([1, [1, null]]);
    expect(stderr).toBe(
      'hole 2 (Gatepost) is unfair: the tee is in a block or off the field, at 155,100\n',
    );
  });
});

describe('a course file', () => {
  const text = yard({ ...GATEPOST, name: 'Café' });
  const utf16 = (content) => Buffer.from(content, 'utf16le');

  test.for([
    ['with a BOM', `\ufeff${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['as UTF-16', utf16(`\ufeff${text}`)],
    ['as big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
    ['as UTF-16 with no BOM', utf16(text)],
  ])('saved %s loads as a clean one', async ([, content]) => {
    write('clean.json', text);
    write('saved.json', content);
    expect(await json('course saved.json')).toEqual(await json('course clean.json'));
  });

  const withPiece = (piece) => yard(GATEPOST, { ...GATEPOST, pieces: [piece] });

  test.for([
    ['{\n  "format": 1,\n,}', 'line 3, column 1'],
    [
      text.replace('"pieces"', '"pieces": [],\n  "pieces"'),
      'line 26, column 3: "pieces" is given twice',
    ],
    [text.replace('"par"', '"__proto__"'), 'hole 1, __proto__: is not a field'],
    [yard({ ...GATEPOST, cup: undefined }), 'hole 1, cup: is missing'],
    [
      yard({ ...GATEPOST, field: [[20, 10, 300, 130]] }),
      'hole 1, field, item 1: must lie within columns 0 to 319 and rows 16 to 183',
    ],
    [withPiece({ kind: 'block', box: [1, 2, 3] }), 'hole 2, piece 1, box: should be whole numbers'],
    [
      withPiece({ kind: 'block', box: [1, 2, 3, 4], color: 2 }),
      'hole 2, piece 1, color: is not a field',
    ],
    [withPiece({ kind: 'lava' }), 'hole 2, piece 1, kind: should be'],
    [
      withPiece({ kind: 'bear', box: [1, 2, 3, 4], period: 100 }),
      'hole 2, piece 1, period: must divide 720',
    ],
    [yard(...Array(100).fill(GATEPOST)), 'holes: has 100, and the limit is 99'],
    [
      yard({ ...GATEPOST, pieces: Array(201).fill(GATEPOST.pieces[0]) }),
      'hole 1, pieces: has 201, and the limit is 200',
    ],
    [' '.repeat(2 ** 20 + 1), 'over the limit of 1 MB'],
    [text.replace('"version": 1', '"version": 3'), 'version 3, from a newer'],
  ])('with mistake %# is refused by place and cause', async ([content, message]) => {
    write('bad.json', content);
    expect(await golf('course bad.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

test.for([
  ['putt', 'unknown command "putt"'],
  ['trace classic 1 0', 'POWER is missing'],
  ['trace classic 19 0 1', 'HOLE should be a whole number from 1 to 18'],
  ['trace classic 1 -5 1', 'ANGLE should be a whole number from 0 to 359, not "-5"'],
  ['trace classic 1 0 2.5', 'POWER should be'],
  ['trace classic 1 0 1 --fast', 'unknown option --fast'],
  ['trace yard.json 1 0 1 --from 155,100', 'in a block'],
  ['course nowhere.json', 'is not there'],
  ['course .', 'a folder has that name'],
  ['course seed:x', 'seed:N'],
  ['course tour:4294967296', 'the N of tour:N'],
  ['play open.json aces.txt', '--player'],
  ['play open.json aces.txt --player Al --player AL', 'Al is already a player'],
  ['play open.json aces.txt --player Al', 'aces.txt, line 3: too many strokes'],
  ['play open.json yard.json --player Al', 'yard.json, line 1: should be ANGLE POWER'],
  ['play open.json aces.txt --player Al --holes 1-3', 'from 1 to 2, not "3"'],
  ['play open.json aces.txt --player Al --holes 1,,2', 'from 1 to 2, not ""'],
  ['play open.json aces.txt --player Al --holes 2-1', 'should go up, as 1-2'],
  ['play open.json aces.txt --player Al --holes 2,1-2', 'hole 2 is listed twice'],
  ['play open.json aces.txt --player Al --mode all', 'single, together, knocks or team, not "all"'],
  ['export yard.json card.csv', 'its format is not minigolf-1000/round'],
  ['export yard.json card.xls', 'the extension should be'],
])('%s exits 2 with one line', async ([line, cause]) => {
  write('aces.txt', '0 5\n0 5\n0 5\n');
  const refusal = await golf(line);
  expect(refusal).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^minigolf: .+\n$/),
  });
  expect(refusal.stderr).toContain(cause);
});
