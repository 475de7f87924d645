import { expect, test } from 'vitest';
import { COURSE_FILE, courseText } from '../../../../holes/course.ts';
import { explain } from '../../../../renderer/core/explain.ts';
import { readDocument } from '../../../../renderer/core/read-document.ts';
import {
  courseBytes,
  freshName,
  withinLimits,
} from '../../../../renderer/editor/edits/course-edits.ts';
import { BLOCK, LANE, laneWith, yardOf } from '../fixtures.ts';

const crowded = (piece) => yardOf(...Array(99).fill(laneWith(...Array(200).fill(piece))));

test('a course too long to write readably is still exported as a file that opens', () => {
  const course = crowded(BLOCK);
  expect(courseText(course).length).toBeGreaterThan(COURSE_FILE.maxBytes);
  expect(readDocument(COURSE_FILE, courseBytes(course))).toEqual({ ok: true, value: course });
});

test('a course is held to 99 holes and 1 MB', () => {
  const windmill = { kind: 'windmill', box: [100, 100, 120, 120], period: 240 };
  expect(withinLimits(crowded(BLOCK)).ok).toBe(true);
  expect(explain(withinLimits(crowded(windmill)).problem)).toMatch('over 1 MB');
  expect(explain(withinLimits(yardOf(...Array(100).fill(LANE))).problem)).toMatch('99 holes');
});

test('a name that is taken gains a number', () => {
  expect(freshName('Yard', ['Yard', 'Yard 2'])).toBe('Yard 3');
});
