import type { Round, Turn } from '../../../electron/contract/round.ts';
import { lookOf } from '../../../electron/contract/scorecard.ts';
import { drawBadge } from '../../pictures/badges.ts';
import { dim, drawHints, drawPanel, MIDDLE, printCentred } from '../../pictures/page.ts';
import { print } from '../../tandy/print.ts';
import type { Game } from '../shell/game.ts';
import type { Screen } from '../shell/screen.ts';
import { BADGE_TUNES } from '../shell/sounds.ts';
import { playTurn } from './flow.ts';
import { inRound } from './in-round.ts';

const RIVAL_WAITS_TICKS = 75;

export function callPlayer(game: Game, round: Round, turn: Turn): void {
  game.play(BADGE_TUNES[lookOf(round.players[turn.seat] ?? { name: '' }, turn.seat).badge]);
}

/** Names the next player by animal, colour and tune, and waits while the laptop changes hands. */
export function nextPlayerScreen(game: Game, round: Round, turn: Turn): Screen {
  const seat = round.players[turn.seat] ?? { name: '' };
  const { badge, colour } = lookOf(seat, turn.seat);
  const tee = game.sports[round.game].aimScreen(game, round, turn, 0);
  const dismiss = (): void => playTurn(game);
  let tick = 0;

  callPlayer(game, round, turn);
  return inRound(game, {
    dismiss,
    enter: () => game.ports.announce(`Next: ${seat.name}.${seat.rival ? '' : ' Press Space.'}`),
    isMoving: () => seat.rival !== undefined,
    tick: () => seat.rival && ++tick >= RIVAL_WAITS_TICKS && dismiss(),
    draw(screen) {
      tee.draw(screen, true);
      dim(screen);
      drawPanel(screen, [54, 40, 265, 159], colour);
      drawBadge(screen, badge, MIDDLE - 28, 48, 7);
      print(screen, seat.name, MIDDLE, 110, colour, { align: 'centre', scale: 2 });
      printCentred(screen, seat.rival ? 'is next' : 'Your turn!', 130);
      if (!seat.rival) drawHints(screen, [['Space', 'Go']], 144);
    },
  });
}
