import { beginRound } from '../clubhouse/round/flow.ts';
import type { Sport } from '../ui/game.ts';
import { teamItem } from '../ui/menus/house-rules.ts';
import { LINKS_COURSE } from './rules/course.ts';
import { LINKS } from './rules/referee.ts';
import { shotScreen } from './screens/shot-screen.ts';

export const LINKS_SPORT: Sport = {
  title: 'Big golf',
  referee: LINKS,
  keys: [
    ['Space', 'Club, then aim, then power'],
    ['← →', 'Change club, or turn 5°'],
    ['↑ ↓', 'Turn 90°'],
    ['Shift', 'With an arrow, turn 1°'],
    ['Esc', 'Go back a step'],
  ],
  setUp: (game) => ({ course: LINKS_COURSE.name, choices: [teamItem(game)] }),
  begin(game, players) {
    const house = { limit: null, lipOut: false, team: game.state().settings.house.team };
    beginRound(game, { game: 'links', source: 'links', house, players, course: LINKS_COURSE });
  },
  aimScreen: shotScreen,
};
