import { playerAt, type Round, type Turn } from '../../core/round.ts';
import { print } from '../../tandy/print.ts';
import type { Game } from '../../ui/game.ts';
import { drawBadge } from '../../ui/pictures/badges.ts';
import { dim, drawHints, drawPanel, MIDDLE, printCentred } from '../../ui/pictures/page.ts';
import type { Screen } from '../../ui/screen.ts';
import { BADGE_TUNES } from '../../ui/sounds.ts';
import { playTurn } from './flow.ts';
import { inRound } from './in-round.ts';

const RIVAL_WAITS_TICKS = 75;

export function callPlayer(game: Game, round: Round, turn: Turn): void {
  game.play(BADGE_TUNES[playerAt(round, turn.seat).badge]);
}

/** Names the next player by animal, colour and tune, and waits while the laptop changes hands. */
export function nextPlayerScreen(game: Game, round: Round, turn: Turn): Screen {
  const { name, badge, colour, rival } = playerAt(round, turn.seat);
  const tee = game.sports[round.game].aimScreen(game, round, turn, 0);
  const dismiss = (): void => playTurn(game);
  let tick = 0;

  callPlayer(game, round, turn);
  return inRound(game, {
    dismiss,
    enter: () => game.ports.announce(`Next: ${name}.${rival ? '' : ' Press Space.'}`),
    isMoving: () => rival !== undefined,
    tick: () => rival && ++tick >= RIVAL_WAITS_TICKS && dismiss(),
    draw(screen) {
      tee.draw(screen, true);
      dim(screen);
      drawPanel(screen, [54, 40, 265, 159], colour);
      drawBadge(screen, badge, MIDDLE - 28, 48, 7);
      print(screen, name, MIDDLE, 110, colour, { align: 'centre', scale: 2 });
      printCentred(screen, rival ? 'is next' : 'Your turn!', 130);
      if (!rival) drawHints(screen, [['Space', 'Go']], 144);
    },
  });
}
