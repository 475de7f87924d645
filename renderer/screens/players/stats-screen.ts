import type { PlayerStats } from '../../../electron/contract/history.ts';
import type { Player } from '../../../electron/contract/player.ts';
import { GAMES, type GameName } from '../../../electron/contract/round.ts';
import { signed } from '../../../electron/contract/scorecard.ts';
import { counted } from '../../match/praise.ts';
import { drawPage, drawPanel, printCentred } from '../../pictures/page.ts';
import { drawProgressChart } from '../../pictures/progress-chart.ts';
import { GREY, LIGHT_CYAN, WHITE } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';
import type { Game } from '../shell/game.ts';
import { isConfirm } from '../shell/keys.ts';
import type { Screen } from '../shell/screen.ts';
import { cycle } from '../widgets/item.ts';
import { BACK_HINT } from '../widgets/menu-screen.ts';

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
  let shown: GameName = 'minigolf';
  let stats: PlayerStats | undefined;

  function load(): void {
    game.whenReady(
      game.ports.bridge.playerStats({ playerId: player.id, game: shown }),
      (loaded) => {
        stats = loaded;
        game.ports.announce(
          `${player.name}, ${game.sports[shown].title}. ${factsOf(loaded)
            .map((fact) => fact.join(': '))
            .join('. ')}`,
        );
      },
    );
  }

  return {
    enter: load,
    press(key) {
      if (key.name === 'escape' || isConfirm(key)) game.back();
      if (key.name !== 'left' && key.name !== 'right') return;
      shown = cycle(GAMES, shown, 1);
      load();
    },
    point: ({ type }) => type === 'down' && game.back(),
    draw(screen) {
      drawPage(screen, player.name, [['←→', 'Other game'], BACK_HINT], game.sports[shown].title);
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
  };
}
