import type { PlayerStats } from '../../core/history.ts';
import type { Player } from '../../core/player.ts';
import type { GameName } from '../../core/round.ts';
import { signed } from '../../core/scorecard.ts';
import { counted } from '../../core/wording.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { GREY, LIGHT_CYAN, WHITE } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';
import { all, call, say } from '../../ui/change.ts';
import { revise } from '../../ui/navigation.ts';
import { drawPanel, printCentred } from '../../ui/pictures/page.ts';
import { extended } from '../../ui/screen.ts';
import { gamePages } from '../game-pages.ts';
import { READING, whenRead } from '../history/reading.ts';
import { drawProgressChart } from './progress-chart.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    stats: { player: Player; game: GameName; stats?: PlayerStats };
  }
}

type Fact = readonly [label: string, value: string];

const factsOf = ({ rounds, best, average, holesInOne }: PlayerStats): Fact[] => [
  ['Rounds', `${rounds}`],
  [
    'Best round',
    best ? `${best.total} (${signed(best.toPar)}), ${counted(best.holes, 'hole')}` : 'None yet',
  ],
  ['Average', average === null ? 'None yet' : `${average.toFixed(1)} strokes a hole`],
  ['Holes in one', `${holesInOne}`],
];

function drawStats(screen: Framebuffer, stats: PlayerStats): void {
  factsOf(stats).forEach(([label, value], row) => {
    print(screen, label, 16, 24 + row * 12, WHITE);
    print(screen, value, 304, 24 + row * 12, LIGHT_CYAN, { align: 'right' });
  });
  drawPanel(screen, [10, 74, 309, 175]);
  if (stats.recent.length === 0) {
    const round = stats.rounds > 0 ? 'Play for yourself' : 'Finish a round';
    printCentred(screen, `${round} to start the chart.`, 120, GREY);
    return;
  }
  printCentred(screen, 'Round by round: lower is better', 79, GREY);
  drawProgressChart(screen, stats.recent, [16, 92, 303, 169]);
}

export const statsScreen = extended(
  gamePages<'stats'>({
    title: ({ route }) => route.player.name,
    enter: ({ route: { player, game } }) => call('playerStats', { playerId: player.id, game }),
    draw: (screen, { route: { stats } }) =>
      stats ? drawStats(screen, stats) : printCentred(screen, READING, 88),
  }),
  {
    answers: {
      playerStats: ({ route: { player, game }, sports }, read) =>
        whenRead(read, (stats) => {
          const facts = factsOf(stats).map((fact) => fact.join(': '));
          const heading = `${player.name}, ${sports[game].title}`;
          return all(revise('stats', { stats }), say([heading, ...facts].join('. ')));
        }),
    },
  },
);
