import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { version } from '../../package.json';
import { useCommandLine } from '../electron/cli/golf.ts';
import { tempFolder } from '../electron/store/fixtures.ts';
import { IS_SOAK } from '../soak.ts';
import { digest, expectPinned } from './pin.ts';

const golf = useCommandLine();

const sample = (path) => new URL(`../samples/${path}`, import.meta.url);

const LANE = { name: 'Lane', par: 2, tee: [40, 100], cup: [120, 100], field: [[20, 85, 140, 115]] };
const block = (...box) => ({ kind: 'block', box });
const lane = (...pieces) => ({ ...LANE, pieces });
const courseOf = (holes, more = {}) =>
  JSON.stringify({ format: 'minigolf-1000/course', version: 1, name: 'Back Yard', holes, ...more });
const yard = (...holes) => courseOf(holes);
const CAFE = yard({ ...LANE, name: 'Café' });
const utf16 = (text) => Buffer.from(text, 'utf16le');

/** A finished round. A score is from 1 to 5, and the last player missed the first hole. */
const roundOf = (names, holes, more = {}) =>
  JSON.stringify({
    format: 'minigolf-1000/round',
    version: 1,
    game: 'minigolf',
    rules: 1,
    startedAt: '2026-07-04T12:00:00.000Z',
    course: { name: 'Back\nYard', holes: Array(holes).fill({ par: 3 }) },
    players: names.map((name) => (typeof name === 'string' ? { name } : name)),
    actions: [],
    scores: names.map((_, seat) =>
      Array.from({ length: holes }, (_, hole) =>
        seat === 3 && hole === 0 ? null : 1 + ((seat * 2 + hole) % 5),
      ),
    ),
    ...more,
  });
const TEAM = { house: { team: true } };
const TURN = { hole: 1, seat: 0, strokes: 0, ball: null };
const marked = (mark, ...seats) => seats.map((seat) => ({ seat, mark }));

const ROUNDS = {
  'solo.json': roundOf(['Zoë'], 3, { startedAt: undefined }),
  'tie.json': roundOf(['Ann', '=1+1', "O'Neil, Jr."], 5, { marks: marked('undo', 0, 1, 2) }),
  'team.json': roundOf(['Ann', 'Ben', { name: 'Robo', rival: 'strong' }, 'Δήμητρα'], 20, {
    ...TEAM,
    firstHole: 4,
    marks: [...marked('caddie', 0, 1, 3), ...marked('help', 0, 1), ...marked('undo', 1)],
  }),
  'under-way.json': roundOf(['Ann', 'Ben'], 2, { ...TEAM, turn: TURN }),
  'no-score.json': roundOf(['Ann'], 2, { scores: [[null, null]] }),
  'no-score-yet.json': roundOf(['Ann'], 2, { scores: [[null, null]], turn: TURN }),
  'hangul.json': roundOf(['민준', 'Bo 👩‍👩‍👧'], 2),
};

const BAD_ROUNDS = {
  'rows.json': roundOf(['Ann'], 2, { scores: [[1]] }),
  'turn.json': roundOf(['Ann'], 1, { turn: TURN }),
  'nameless.json': roundOf([' '], 1),
  'id.json': roundOf(['Ann'], 1, { id: '../x' }),
  'game.json': roundOf(['Ann'], 1, { game: 'croquet' }),
  'date.json': roundOf(['Ann'], 1, { startedAt: 'last Tuesday, some time after we had tea' }),
  'action.json': roundOf(['Ann'], 1, { actions: [{ type: 'cheat' }] }),
  'nine.json': roundOf([...'ABCDEFGHI'], 1),
  'newer-round.json': roundOf(['Ann'], 1, { version: 3 }),
  'huge-round.json': ' '.repeat(8 * 2 ** 20 + 1),
};

const SAVED_COURSES = {
  'bom.json': `\ufeff${CAFE}`,
  'utf16.json': utf16(`\ufeff${CAFE}`),
  'utf16be.json': utf16(`\ufeff${CAFE}`).swap16(),
  'utf16-bare.json': utf16(CAFE),
};

const BAD_COURSES = {
  'empty.json': ' \n',
  'latin1.json': Buffer.from(CAFE, 'latin1'),
  'cut.json': CAFE.slice(0, 60),
  'short.json': '{"format":',
  'comma.json': '{\r\n  "format": 1,\r\n}',
  'no-comma.json': '{"a": 1 "b": 2}',
  'no-colon.json': '{"a" 1}',
  'no-value.json': '{"a": , "b": 1}',
  'comment.json': '// mine\n{}',
  'word.json': 'hello there',
  'two.json': '{} {}',
  'escape.json': '{"a": "\\q", "b": 1}',
  'unicode.json': '{"a": "\\u12", "b": 1}',
  'number.json': '{"a": 1., "b": 1}',
  'string.json': '{"a": "x\n, "b": 1}',
  'tab.json': '{"a": "x\ty", "b": 1}',
  'deep.json': '['.repeat(100_000),
  'list.json': '[]',
  'other.json': courseOf([LANE], { format: 'kolf' }),
  'newer.json': courseOf([LANE], { version: 3 }),
  'older.json': courseOf([LANE], { version: 0 }),
  'huge.json': ' '.repeat(2 ** 20 + 1),
  'extra.json': courseOf([LANE], { lipout: true }),
  'no-holes.json': yard(),
  'hundred.json': yard(...Array(100).fill(LANE)),
  'no-cup.json': yard({ ...LANE, cup: undefined }),
  'far-cup.json': yard({ ...LANE, cup: [320, 100] }),
  'long-name.json': yard({ ...LANE, name: 'x'.repeat(201) }),
  'bell.json': yard({ ...LANE, name: '\u0007' }),
  'half-par.json': yard({ ...LANE, par: 2.5 }),
  'no-par.json': yard({ ...LANE, par: 0 }),
  'wordy-par.json': yard({ ...LANE, par: 'two, or three on a windy day in March' }),
  'high.json': yard({ ...LANE, field: [[20, 10, 300, 130]] }),
  'short-box.json': yard(LANE, lane(block(1, 2, 3))),
  'backwards.json': yard(lane(block(9, 2, 3, 4))),
  'radius.json': yard(lane(block(1, 2, 3, 4, -1))),
  'spelling.json': yard(lane({ ...block(1, 2, 3, 4), color: 2 })),
  'lava.json': yard(lane({ kind: 'lava' })),
  'period.json': yard(lane({ kind: 'bear', box: [1, 2, 3, 4], period: 100 })),
  'crowded.json': yard(lane(...Array(201).fill(block(1, 2, 3, 4)))),
};

const FILES = {
  ...ROUNDS,
  ...BAD_ROUNDS,
  ...SAVED_COURSES,
  ...BAD_COURSES,
  'yard.json': yard(lane(block(70, 95, 75, 105)), { ...LANE, name: 'Bare', par: undefined }),
  'lip-out.json': courseOf([LANE], { lipOut: true }),
  'bridge.json': yard(
    lane({ kind: 'drawbridge', box: [70, 85, 90, 115], period: 720, phase: 440 }),
  ),
  'unfair.json': yard(
    lane(block(30, 90, 50, 110)),
    lane({ kind: 'water', box: [30, 90, 50, 110] }),
    lane(block(110, 85, 140, 115)),
    lane(block(70, 85, 75, 115)),
    {
      ...lane({ kind: 'pipe', from: [60, 110], to: [25, 165] }),
      field: [...LANE.field, [20, 160, 33, 173]],
    },
    {
      ...lane({ kind: 'sand', box: [20, 95, 300, 105] }),
      par: 1,
      cup: [295, 100],
      field: [[20, 95, 300, 105]],
    },
  ),
  'none.txt': '',
  'some.txt': '0 1\r\n\r\n10\t5\r\n 0 3 60 \r0 3\n+0 3',
  'sixteen.txt': utf16('\ufeff0 3\n'),
  'taps.txt': '180 1\n'.repeat(7),
  'aces.txt': '0 3\n0 3\n',
  'one-word.txt': '0 1\n0\n',
  'four-words.txt': '0 1 2 3\n',
  'angle.txt': '360 1\n',
  'power.txt': '0 0\n',
  'tick.txt': '0 1 soon\n',
  'huge.txt': '\n'.repeat(2 ** 20 + 1),
};

const SAMPLE_ROUNDS = {
  'mini.json': 'v1/mini-golf-round.json',
  'big.json': 'v1/big-golf-round.json',
};

const LONGEST_SHOWN = 1500;

function shown(label, output) {
  const text = `${output}`
    .replace(/("startedAt":")[^"]+/, '$1…')
    .replace(`${version}\n`, 'VERSION\n');
  if (text === '') return [];
  if (label.endsWith('.png')) return [`${label}: ${digest([output])}`];
  if (text.length > LONGEST_SHOWN) return [`${label}: ${digest([text])}, ${text.length} letters`];
  return [`${label}:`, ...text.split('\n').map((line) => `  |${line.replace('\r', '␍')}`)];
}

/** A command is a line of words, or a list where a word holds a space. */
async function pin(name, commands) {
  const folder = tempFolder();
  for (const [file, content] of Object.entries(FILES)) writeFileSync(join(folder, file), content);
  for (const [file, path] of Object.entries(SAMPLE_ROUNDS))
    cpSync(sample(path), join(folder, file));
  mkdirSync(join(folder, 'folder.png'));
  const given = readdirSync(folder);
  const lines = [];
  for (const command of commands) {
    const args = Array.isArray(command) ? command : command.split(' ');
    const { status, stdout, stderr } = await golf(folder, args);
    lines.push(`$ ${JSON.stringify(args)} exits ${status}`);
    lines.push(...shown('stdout', stdout), ...shown('stderr', stderr));
    // A failed write's temporary file starts with a dot. It goes by the time the process ends.
    const written = readdirSync(folder, { recursive: true })
      .map((file) => file.replaceAll('\\', '/'))
      .filter((file) => !given.includes(file) && /^[^.].*\./.test(file));
    for (const file of written) {
      lines.push(...shown(file, readFileSync(join(folder, file))));
      rmSync(join(folder, file));
    }
  }
  await expectPinned(lines, `commands-${name}`);
}

const each = (files, line) => Object.keys(files).map((file) => line.replace('FILE', file));

test('the usage is as it was', () =>
  pin('usage', [
    '--help',
    'help',
    '-h',
    'trace classic --help',
    '--version',
    '--json',
    'putt',
    'constructor',
    ['two\nlines'],
    ...['course', 'render', 'trace', 'play', 'export', 'check'],
    'course classic adventure',
    'course classic -v',
    'course classic --json=yes',
    'trace classic 1 0',
    'trace classic 1 0 1 --fast',
    'trace classic 1 0 1 --tick',
    'trace classic 1 0 1 --from --json',
    'course -- --json',
  ]));

test('course prints what it did', () =>
  pin('course', [
    'course classic',
    'course adventure --json',
    '--json course yard.json',
    'course lip-out.json',
    ...each(SAVED_COURSES, 'course FILE'),
    ...each(BAD_COURSES, 'course FILE'),
    'course solo.json',
    'course links',
    'course nowhere.json',
    'course .',
    'course yard.json/inside',
    `course ${'x'.repeat(300)}`,
    'course seed:',
    'course seed:-1',
    'course seed:4294967296',
    `course seed:${'9'.repeat(50)}`,
  ]));

test('render draws what it did', () =>
  pin('render', [
    'render classic 18 out.png',
    'render adventure 7 out.png --json',
    'render seed:7 1 out.png',
    'render yard.json 2 new/out.png',
    'render yard.json 0 out.png',
    'render yard.json 3 out.png',
    'render yard.json 1 out.gif',
    'render yard.json 1 folder.png',
    'render yard.json 1 yard.json/out.png',
    'render cut.json 1 out.png',
  ]));

test('trace prints what it did', () =>
  pin('trace', [
    'trace yard.json 1 0 1',
    'trace yard.json 1 0 1 --json',
    'trace yard.json 1 0 2',
    'trace yard.json 2 0 9',
    'trace lip-out.json 1 0 9',
    'trace bridge.json 1 0 3',
    'trace bridge.json 1 0 3 --tick 5 --tick=400',
    ['trace', 'yard.json', '1', '+0', '2', '--from', '100, 100', '--json'],
    'trace classic 9 33 9 --json',
    'trace adventure 18 12 8 --tick 2147483647 --json',
    'trace seed:007 1 90 4',
    'trace classic 19 0 1',
    'trace classic 1 -5 1',
    'trace classic 1 360 1',
    'trace classic 1 0 2.5',
    'trace classic 1 0 1 --tick 2147483648',
    'trace classic 1 0 1 --from 5',
    'trace classic 1 0 1 --from 1,2,3',
    'trace classic 1 0 1 --from 320,2',
    'trace classic 1 0 1 --from 1,200',
    'trace yard.json 1 0 1 --from 72,100',
    'trace unfair.json 1 0 1',
  ]));

test('play prints what it did', () =>
  pin('play', [
    'play yard.json some.txt --player -Max- --player=Zoë',
    ['play', 'lip-out.json', 'none.txt', '--player', '  Zoe\u0308   Ann ', '--json'],
    'play lip-out.json sixteen.txt --player Al',
    'play yard.json taps.txt --player Al',
    'play classic some.txt --player Al',
    'play adventure taps.txt --player Al --player Bo',
    'play yard.json none.txt',
    `play yard.json none.txt ${[...'ABCDEFGHI'].map((name) => `--player ${name}`).join(' ')}`,
    'play yard.json none.txt --player=',
    'play yard.json none.txt --player A\u0007',
    'play yard.json none.txt --player Bartholomew13',
    'play yard.json none.txt --player Strauß --player STRAUSS',
    'play bom.json aces.txt --player Al',
    ...['one-word', 'four-words', 'angle', 'power', 'tick', 'huge', 'nowhere'].map(
      (name) => `play yard.json ${name}.txt --player Al`,
    ),
    'play yard.json latin1.json --player Al',
  ]));

test('export writes what it did', () =>
  pin('export', [
    ...['csv', 'txt', 'json'].flatMap((format) =>
      each({ ...ROUNDS, ...SAMPLE_ROUNDS }, `export FILE card.${format}`),
    ),
    ...['tie', 'team', 'under-way', 'hangul'].map((name) => `export ${name}.json card.png`),
    'export solo.json CARD.CSV --json',
    ...each(BAD_ROUNDS, 'export FILE card.csv'),
    'export yard.json card.csv',
    'export nowhere.json card.csv',
    'export solo.json card.pdf',
    'export solo.json card.xls',
    'export solo.json ./solo.json',
    'export solo.json solo.json/card.csv',
  ]));

test('check prints what it did', () =>
  pin('check', [
    'check yard.json',
    'check bridge.json',
    'check lip-out.json --json',
    'check unfair.json',
    'check unfair.json --json',
    'check cut.json',
  ]));

test.runIf(IS_SOAK)('and so it does for whole courses', { timeout: 1_200_000 }, () =>
  pin('whole-courses', [
    'check classic',
    'check classic --json',
    'check adventure',
    'check adventure --json',
    'check seed:1 --json',
    'course seed:1',
  ]),
);
