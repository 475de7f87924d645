import type { Take } from '../../app/film-of.ts';
import { playerAt } from '../../core/round.ts';
import { counted } from '../../core/wording.ts';
import { WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, textWidth } from '../../tandy/print.ts';
import type { Game } from '../../ui/game.ts';
import { drawBadge } from '../../ui/pictures/badges.ts';
import type { Film } from '../../ui/pictures/film.ts';
import { drawPanel, MIDDLE } from '../../ui/pictures/page.ts';
import { TICKS_PER_SECOND } from '../../ui/ports.ts';
import type { Screen } from '../../ui/screen.ts';
import { ACE, HOLED } from '../../ui/sounds.ts';
import { scoreName } from '../cards/praise.ts';
import { drawConfetti } from './confetti.ts';
import { afterHoleOut, currentRound } from './flow.ts';
import { inRound } from './in-round.ts';

const PAUSE_TICKS = 3 * TICKS_PER_SECOND;

/** The pause after the ball drops. */
export function resultScreen(game: Game, { round, turn }: Take, film: Film): Screen {
  const { name, badge, colour } = playerAt(round, turn.seat);
  const score = currentRound(game).scores[turn.seat]?.[turn.hole] ?? 0;
  const isAce = score === 1;
  const cheer =
    film.ending === 'helpedIn'
      ? 'In you go!'
      : scoreName(score, round.course.holes[turn.hole]?.par ?? 0);
  const half = textWidth(cheer) + 30;
  const dismiss = (): void => afterHoleOut(game, turn);
  let tick = 0;

  game.play(isAce ? ACE : HOLED);

  return inRound(game, {
    enter: () => game.ports.announce(`${cheer} ${name} took ${counted(score, 'stroke')}.`),
    dismiss,
    isMoving: () => true,
    tick: () => ++tick >= PAUSE_TICKS && dismiss(),
    draw(screen) {
      film.draw(screen, true, film.length + tick);
      if (isAce) drawConfetti(screen, tick);
      drawPanel(screen, [MIDDLE - half, 78, MIDDLE + half, 121], colour);
      drawBadge(screen, badge, MIDDLE - half + 8, 84, 4);
      print(screen, cheer, MIDDLE + 22, 86, YELLOW, { align: 'centre', scale: 2 });
      print(screen, counted(score, 'stroke'), MIDDLE + 22, 107, WHITE, { align: 'centre' });
    },
  });
}
