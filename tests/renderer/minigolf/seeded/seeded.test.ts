import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { HoleSchema } from '../../../../holes/hole.ts';
import { createRandom } from '../../../../renderer/core/random.ts';
import { lookUp, ratedHole, wholeCourse } from '../../../../renderer/minigolf/catalogue.ts';
import { sketchHole } from '../../../../renderer/minigolf/seeded/seeded-hole.ts';
import { seededName, themeOf } from '../../../../renderer/minigolf/seeded/themes.ts';
import { IS_SOAK, sized } from '../../../soak.ts';

const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
const INDEXES = [...Array(18).keys()];

// A family may have told a friend a course's number, so these may never change.
test.for([
  ['seed:1', '02642801eafe44c5'],
  ['seed:261225', 'fc906c4faa06b627'],
])('%s starts with the same two holes on every machine', ([name, pinned]) => {
  expect(digest([0, 1].map((index) => ratedHole(lookUp(name), index)))).toBe(pinned);
});

test.runIf(IS_SOAK).for([
  ['seed:1', '0a8f5fc46fa25ae4'],
  ['seed:261225', '6b1141eee854183b'],
])('%s is the same course on every machine', ([name, pinned]) => {
  const course = wholeCourse(lookUp(name));
  expect(digest(course)).toBe(pinned);
  expect(ratedHole(lookUp(name), 9)).toEqual(course.holes[9]);
});

test('no two holes of a course share a name, or both their generator and their kinds of piece', () => {
  for (let seed = 0; seed < sized(60, 300); seed++) {
    const holes = INDEXES.map((index) =>
      sketchHole(themeOf(seed, index), seededName(seed, index), createRandom(seed, index)),
    );
    const themes = holes.map(
      ({ generator, pieces }) =>
        `${generator} ${[...new Set(pieces.map(({ kind }) => kind))].sort()}`,
    );
    expect([new Set(themes).size, new Set(holes.map(({ name }) => name)).size]).toEqual([18, 18]);
    expect(holes.filter((hole) => !v.is(HoleSchema, hole) || hole.name.length > 16)).toEqual([]);
  }
});
