import { expect, test } from 'vitest';
import { fitToDisplay } from '../../../electron/window/fit-to-display.ts';

const bounds = ([x, y, width, height]) => ({ x, y, width, height });
const AREA = bounds([0, 30, 1366, 738]);

test.for([
  ['that fits stays', [100, 100, 800, 600], [100, 100, 800, 600]],
  ['from a display on the right comes in', [2000, 100, 800, 600], [566, 100, 800, 600]],
  ['from a larger display shrinks', [-1900, 0, 1800, 1000], [0, 30, 1366, 738]],
])('a window %s', ([, wanted, fitted]) => {
  expect(fitToDisplay(bounds(wanted), AREA)).toEqual(bounds(fitted));
});
