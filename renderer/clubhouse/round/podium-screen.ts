import type { Round } from '../../core/round.ts';
import { scorecardOf } from '../../core/scorecard.ts';
import { listNames } from '../../core/wording.ts';
import type { Game } from '../../ui/game.ts';
import { isConfirm } from '../../ui/keys.ts';
import type { Screen } from '../../ui/screen.ts';
import { FANFARE } from '../../ui/sounds.ts';
import { headline } from '../cards/card.ts';
import { cardScreen } from '../cards/card-screen.ts';
import { offerExport } from '../cards/export-menu.ts';
import { praise } from '../cards/praise.ts';
import { CONFETTI_TICKS } from './confetti.ts';
import { drawPodium } from './podium.ts';

/** Congratulates the winners, and has a true word of praise for everybody. */
export function podiumScreen(game: Game, round: Round): Screen {
  const card = scorecardOf(round);
  const praises = card.players.map((player) => `${player.name}: ${praise(card, player)}`);
  const showCard = (): void => game.show(cardScreen(game, round));
  const commands = { export: () => offerExport(game, round) };
  let tick = 0;

  game.play(FANFARE);
  return {
    commands,
    enter: () =>
      game.ports.announce(`${headline(card)} ${listNames(card.leaders)}. ${praises.join(' ')}`),
    isMoving: () => tick < CONFETTI_TICKS,
    tick: () => tick++,
    press(key) {
      if (isConfirm(key) || key.name === 'escape') showCard();
      else if (key.name === 'e') commands.export();
    },
    point: ({ type }) => type === 'down' && showCard(),
    draw: (screen) => drawPodium(screen, card, tick),
  };
}
