import type { Wish } from './search.ts';

const [EASY, TRICKY, FIENDISH] = [0, 1, 2];

/** Chosen for variety: a hole each, every course and many kinds of trick. */
// biome-ignore format: one to a line
export const WISHES: readonly Wish[] = [
  { id: 'skate', name: 'Figure Skater', course: 'winter', hole: 9, trick: 'banks', grade: EASY, banks: 3, within: 80 },
  { id: 'comet', name: 'Comet Tail', course: 'space', hole: 10, trick: 'mound', grade: EASY, banks: 2 },
  { id: 'rabbit', name: 'Rabbit Hole', course: 'adventure', hole: 6, trick: 'pipe', grade: EASY, banks: 1 },
  { id: 'shark', name: 'Over the Teeth', course: 'seaside', hole: 14, trick: 'ramp', grade: EASY, banks: 3 },
  { id: 'globe', name: 'Snow Curl', course: 'winter', hole: 5, trick: 'mound', grade: EASY, banks: 1 },
  { id: 'planets', name: 'Planet Hopper', course: 'space', hole: 18, trick: 'bowl', grade: EASY, banks: 2, within: 130 },
  { id: 'saucer', name: 'Saucer Zigzag', course: 'space', hole: 8, trick: 'banks', grade: EASY, banks: 2 },
  { id: 'snail', name: 'Into the Shell', course: 'classic', hole: 16, trick: 'banks', grade: EASY, banks: 2, within: 100 },
  { id: 'telescope', name: 'Stargazer', course: 'space', hole: 7, trick: 'rail', grade: EASY, banks: 2 },
  { id: 'lighthouse', name: 'Up to the Lamp', course: 'seaside', hole: 17, trick: 'bowl', grade: EASY, banks: 4, within: 140 },
  { id: 'nose', name: 'On the Nose', course: 'classic', hole: 13, trick: 'banks', grade: TRICKY, banks: 2, within: 100 },
  { id: 'flume', name: 'Flume Ride', course: 'adventure', hole: 16, trick: 'slope', grade: TRICKY, banks: 2 },
  { id: 'maze', name: 'Way Out', course: 'classic', hole: 17, trick: 'banks', grade: TRICKY, banks: 2, within: 110 },
  { id: 'patchwork', name: 'Cross Stitch', course: '1989', hole: 16, trick: 'banks', grade: TRICKY, banks: 2 },
  { id: 'penguin', name: 'Penguin Pass', course: 'winter', hole: 13, trick: 'bear', grade: TRICKY, banks: 1, within: 130 },
  { id: 'dog', name: 'Fetch', course: 'space', hole: 6, trick: 'rail', grade: TRICKY, banks: 4 },
  { id: 'owl', name: 'On the Wing', course: 'winter', hole: 18, trick: 'slope', grade: TRICKY, banks: 1, within: 130 },
  { id: 'bat', name: 'Behind the Bat', course: '1989', hole: 12, trick: 'banks', grade: TRICKY, banks: 3 },
  { id: 'fish', name: 'Fish Food', course: 'seaside', hole: 2, trick: 'banks', grade: TRICKY, banks: 3 },
  { id: 'polar', name: 'Tummy Tickle', course: 'winter', hole: 8, trick: 'mound', grade: TRICKY, banks: 2 },
  { id: 'horseshoe', name: 'Lucky Three', course: 'classic', hole: 5, trick: 'banks', grade: FIENDISH, banks: 3 },
  { id: 'sails', name: 'Back to the Mill', course: 'adventure', hole: 11, trick: 'windmill', grade: FIENDISH, banks: 2 },
  { id: 'castle', name: 'Storm the Castle', course: 'seaside', hole: 18, trick: 'ramp', grade: FIENDISH, banks: 1 },
  { id: 'dodgems', name: 'Dodgem Dash', course: 'adventure', hole: 4, trick: 'bumper', grade: FIENDISH, banks: 3 },
  { id: 'gold', name: 'Pot of Gold', course: 'classic', hole: 18, trick: 'banks', grade: FIENDISH, banks: 3 },
  { id: 'xylophone', name: 'Long Way Round', course: '1989', hole: 6, trick: 'banks', grade: FIENDISH, banks: 2 },
  { id: 'slingshot', name: 'Round the World', course: 'space', hole: 13, trick: 'bowl', grade: FIENDISH, banks: 1 },
  { id: 'moat', name: 'Over the Moat', course: 'adventure', hole: 7, trick: 'drawbridge', grade: FIENDISH, banks: 2 },
  { id: 'keyhole', name: 'Pick the Lock', course: 'seaside', hole: 15, trick: 'ramp', grade: FIENDISH, banks: 2 },
  { id: 'needle', name: 'Eye of the Needle', course: 'adventure', hole: 5, trick: 'windmill', grade: FIENDISH, banks: 2 },
];
