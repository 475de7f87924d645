import type { PlayerStats } from '../../core/history.ts';
import type { Player } from '../../core/player.ts';
import { signed } from '../../core/scorecard.ts';
import { counted } from '../../core/wording.ts';
import { GREY, LIGHT_CYAN, WHITE } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';
import type { Game } from '../../ui/game.ts';
import { gamePages } from '../../ui/menus/game-pages.ts';
import { drawPanel, printCentred } from '../../ui/pictures/page.ts';
import type { Screen } from '../../ui/screen.ts';
import { drawProgressChart } from './progress-chart.ts';

const factsOf = ({
  rounds,
  best,
  average,
  holesInOne,
}: PlayerStats): [label: string, value: string][] => [
  ['Rounds', `${rounds}`],
  [
    'Best round',
    best ? `${best.total} (${signed(best.toPar)}), ${counted(best.holes, 'hole')}` : 'None yet',
  ],
  ['Average', average === null ? 'None yet' : `${average.toFixed(1)} strokes a hole`],
  ['Holes in one', `${holesInOne}`],
];

export function statsScreen(game: Game, player: Player): Screen {
  let stats: PlayerStats | undefined;
  return gamePages(game, {
    title: player.name,
    turnTo: (name) =>
      game.whenReady(
        game.ports.bridge.playerStats({ playerId: player.id, game: name }),
        (loaded) => {
          stats = loaded;
          const facts = factsOf(loaded).map((fact) => fact.join(': '));
          game.ports.announce([`${player.name}, ${game.sports[name].title}`, ...facts].join('. '));
        },
      ),
    draw(screen) {
      if (!stats) return;
      factsOf(stats).forEach(([label, value], row) => {
        print(screen, label, 16, 24 + row * 12, WHITE);
        print(screen, value, 304, 24 + row * 12, LIGHT_CYAN, { align: 'right' });
      });
      drawPanel(screen, [10, 74, 309, 175]);
      if (stats.recent.length === 0) {
        printCentred(screen, 'Finish a round to start the chart.', 120, GREY);
        return;
      }
      printCentred(screen, 'Round by round: lower is better', 79, GREY);
      drawProgressChart(screen, stats.recent, [16, 92, 303, 169]);
    },
  });
}
