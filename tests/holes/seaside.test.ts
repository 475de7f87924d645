import { expect, test } from 'vitest';
import { SEASIDE } from '../../holes/seaside.ts';
import { whyUnplayable } from '../../renderer/minigolf/solver/playable.ts';
import { terrainOn } from '../../renderer/minigolf/terrain.ts';

const { holes } = SEASIDE;
const holesWith = (wanted) =>
  holes.filter(({ pieces }) => pieces.some(({ kind, name }) => (name ?? kind) === wanted));

test.for(['ferry', 'ramp', 'sandcastle'])('five holes or more have a %s', (wanted) => {
  expect(holesWith(wanted).length).toBeGreaterThanOrEqual(5);
});

test.for(holesWith('water'))('$name can be holed with no ferry and no ramp', (hole) => {
  const pieces = hole.pieces.filter(({ kind }) => kind !== 'ferry' && kind !== 'ramp');
  expect(whyUnplayable(terrainOn(SEASIDE, { ...hole, pieces }))).toBeUndefined();
});
