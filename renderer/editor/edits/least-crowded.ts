import type { Box } from '../../../holes/shape.ts';

export function sharedArea(a: Box, b: Box, margin: number): number {
  const width = Math.min(a[2] + margin, b[2]) - Math.max(a[0] - margin, b[0]) + 1;
  const height = Math.min(a[3] + margin, b[3]) - Math.max(a[1] - margin, b[1]) + 1;
  return Math.max(0, width) * Math.max(0, height);
}

/** The first of the choices whose box, with a margin round it, covers least of what is taken. */
export function leastCrowded<Choice>(
  choices: readonly Choice[],
  boxOf: (choice: Choice) => Box,
  taken: readonly Box[],
  margin = 0,
): Choice {
  const crowding = choices
    .map(boxOf)
    .map((box) => taken.reduce((sum, other) => sum + sharedArea(box, other, margin), 0));
  return choices[crowding.indexOf(Math.min(...crowding))] as Choice;
}
