import { course } from '../../../holes/course.ts';

/** A short, empty lane, which the model rates quickly. */
export const LANE = {
  name: 'Lane',
  tee: [40, 100],
  cup: [140, 100],
  field: [[20, 80, 160, 120]],
  pieces: [],
};

export const laneWith = (...pieces) => ({ ...LANE, pieces });

export const BLOCK = { kind: 'block', box: [80, 90, 99, 99] };

/** A lane with its only piece chosen. */
export const workOn = (piece) => ({
  hole: laneWith(piece),
  part: { type: 'piece', index: 0, handle: 0 },
});

export const yardOf = (...holes) => course('Back Yard', holes);

/** A pipe leads into a room with no way out. */
export const TRAP = {
  ...laneWith({ kind: 'pipe', from: [90, 86], to: [90, 160] }),
  field: [...LANE.field, [70, 150, 110, 170]],
};
