import { test } from 'vitest';
import { ORNAMENT_NAMES } from '../../holes/ornaments/ornaments.ts';
import { shapeOf } from '../../renderer/minigolf/pieces/ornament/rules.ts';
import { digest, expectPinned } from './pin.ts';

// Stored rounds bounce off these shapes. The record may gain a line, and no line may change.
test('every ornament keeps its shape', () => {
  const lines = ORNAMENT_NAMES.toSorted().map((name) => {
    const runs = [];
    for (const pose of [{}, { mirrored: true }, { scale: 2 }])
      shapeOf({ name, at: [160, 100], ...pose })((...run) => runs.push(`${run};`));
    return `${name} ${digest(runs)}`;
  });
  return expectPinned(lines, 'ornaments');
});
