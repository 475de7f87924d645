/** The least that makes a scorecard. */
export const SAMPLE_ROUND = {
  format: 'minigolf-1000/round',
  version: 1,
  game: 'minigolf',
  rules: 1,
  course: { name: 'Back Yard', holes: [{ par: 2 }] },
  players: [{ name: 'Zoë' }],
  actions: [],
  scores: [[3]],
};
