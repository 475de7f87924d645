import { type Course, lazyCourse } from './course.ts';
import type { Hole } from './hole.ts';
import { backNine } from './seaside/back-nine.ts';
import { frontNine } from './seaside/front-nine.ts';

const onTheBeach = (hole: Hole): Hole => ({ ...hole, scenery: 'seaside' });

/** Each hole is a picture of something at the seaside, and all water has a dry way round it. */
export const SEASIDE: Course = lazyCourse({ name: 'Seaside' }, () =>
  [...frontNine(), ...backNine()].map(onTheBeach),
);
