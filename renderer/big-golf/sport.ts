import { beginRound } from '../clubhouse/round/flow.ts';
import type { Sport } from '../ui/game.ts';
import { teamItem } from '../ui/menus/house-rules.ts';
import { BIG_NINE } from './rules/course.ts';
import { BIG_GOLF } from './rules/referee.ts';
import { shotScreen } from './screens/shot-screen.ts';

export const BIG_GOLF_SPORT: Sport = {
  title: 'Big golf',
  referee: BIG_GOLF,
  keys: [
    ['Space', 'Club, then aim, then power'],
    ['← →', 'Change club, or turn 5°'],
    ['↑ ↓', 'Turn 90°'],
    ['Shift', 'With an arrow, turn 1°'],
    ['Esc', 'Go back a step'],
  ],
  setUp: (game) => ({ course: BIG_NINE.name, choices: [teamItem(game)] }),
  begin(game, players) {
    const house = { limit: null, lipOut: false, team: game.state().settings.house.team };
    beginRound(game, { game: 'links', source: 'links', house, players, course: BIG_NINE });
  },
  aimScreen: shotScreen,
};
