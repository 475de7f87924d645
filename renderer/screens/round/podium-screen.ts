import type { Round } from '../../../electron/contract/round.ts';
import { scorecardOf } from '../../../electron/contract/scorecard.ts';
import { listNames } from '../../../electron/contract/wording.ts';
import { praise } from '../../match/praise.ts';
import { headline } from '../../pictures/card.ts';
import { CONFETTI_TICKS } from '../../pictures/confetti.ts';
import { drawPodium } from '../../pictures/podium.ts';
import type { Game } from '../shell/game.ts';
import { isConfirm } from '../shell/keys.ts';
import type { Screen } from '../shell/screen.ts';
import { FANFARE } from '../shell/sounds.ts';
import { cardScreen } from './card-screen.ts';
import { offerExport } from './export-menu.ts';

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
