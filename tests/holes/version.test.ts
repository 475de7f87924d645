import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COURSE_1989 } from '../../holes/1989.ts';
import { ADVENTURE } from '../../holes/adventure.ts';
import { CLASSIC } from '../../holes/classic.ts';
import { COURSE_FILE, course } from '../../holes/course.ts';
import { courseVersion, holeVersion } from '../../holes/version.ts';
import { readDocument } from '../../renderer/core/read-document.ts';
import { replay } from '../../renderer/core/replay.ts';
import { ROUND_FILE } from '../../renderer/core/round.ts';
import { startRound } from '../../renderer/core/start-round.ts';
import { DRAFT_FILE, draftOf } from '../../renderer/editor/edits/draft.ts';
import { lookUp, withHoles } from '../../renderer/minigolf/catalogue.ts';
import { MINIGOLF } from '../../renderer/minigolf/referee.ts';
import { BLOCK, LANE, laneWith, yardOf } from '../renderer/editor/fixtures.ts';

const PLAIN = { ...LANE, scenery: 'none' };
const sample = (name) => readFileSync(new URL(`../samples/v2/${name}`, import.meta.url));

test('the courses that use nothing new stay version 1', () => {
  expect([CLASSIC, ADVENTURE, COURSE_1989].map(({ version }) => version)).toEqual([1, 1, 2]);
});

test.for([
  ['a field left undefined', 1, { ...LANE, scenery: undefined, later: undefined }],
  ['no scenery', 2, PLAIN],
  ['a later field', 2, { ...LANE, later: 1 }],
  ['a later kind of piece', 2, laneWith({ ...BLOCK, kind: 'later' })],
  ['a later field on a piece', 2, laneWith({ ...BLOCK, later: 1 })],
  ['a slope along an axis', 1, laneWith({ ...BLOCK, kind: 'slope', down: 90 })],
  ['a slope at a later angle', 2, laneWith({ ...BLOCK, kind: 'slope', down: 45 })],
])('a hole with %s is version %i, and so are its course and its draft', ([, version, hole]) => {
  const draft = draftOf({ courseId: 'yard', index: 0 }, hole);
  expect([holeVersion(hole), yardOf(LANE, hole).version, draft.version]).toEqual(
    Array(3).fill(version),
  );
});

test('a later field on the course makes it version 2', () => {
  expect(courseVersion({ ...yardOf(LANE), later: true })).toBe(2);
});

test.for([
  [1, 2, PLAIN],
  [2, 1, LANE],
])('a file that says version %i but holds version %i is read as that', ([said, held, hole]) => {
  const bytes = Buffer.from(JSON.stringify({ ...yardOf(hole), version: said }));
  expect(readDocument(COURSE_FILE, bytes).value).toEqual({ ...yardOf(hole), version: held });
});

test('a round is version 2 only if the holes that it plays are', () => {
  const mixed = course('Mixed', [CLASSIC.holes[0], COURSE_1989.holes[0]]);
  const versions = mixed.holes.map((hole) => {
    const copy = withHoles(lookUp(mixed), [hole]);
    return startRound({ game: 'minigolf', rules: 1, course: copy, players: [{ name: 'Ann' }] })
      .version;
  });
  expect(versions).toEqual([1, 2]);
});

test.for([
  ['plain-course.json', COURSE_FILE],
  ['plain-draft.json', DRAFT_FILE],
  ['plain-round.json', ROUND_FILE],
  ['places-course.json', COURSE_FILE],
  ['places-draft.json', DRAFT_FILE],
  ['places-round.json', ROUND_FILE],
])('%s opens as it was stored, and an older game refuses it by its version', ([name, kind]) => {
  expect(readDocument(kind, sample(name)).value).toEqual(JSON.parse(sample(name)));
  expect(readDocument({ ...kind, version: 1 }, sample(name)).problem.cause).toBe('newerVersion');
});

test.for(['plain-round.json', 'places-round.json'])('%s replays to what it stored', (name) => {
  const { value: round } = readDocument(ROUND_FILE, sample(name));
  expect(replay(round, MINIGOLF).value.end).toEqual(round);
});
