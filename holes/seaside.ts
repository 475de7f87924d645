import { type Course, course } from './course.ts';
import type { Hole } from './hole.ts';
import { BACK_NINE } from './seaside/back-nine.ts';
import { FRONT_NINE } from './seaside/front-nine.ts';

const onTheBeach = (hole: Hole): Hole => ({ ...hole, scenery: 'seaside' });

/** Each hole is a picture of something at the seaside, and all water has a dry way round it. */
export const SEASIDE: Course = course('Seaside', [...FRONT_NINE, ...BACK_NINE].map(onTheBeach));
