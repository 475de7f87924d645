import { explain } from '../../core/explain.ts';
import {
  BADGES,
  MAX_NAME_LENGTH,
  nameProblem,
  PLAYER_COLOURS,
  type Player,
  tidyName,
} from '../../core/player.ts';
import type { Game } from '../../ui/game.ts';
import { textScreen } from '../../ui/menus/text-screen.ts';
import { drawBadge } from '../../ui/pictures/badges.ts';
import { drawPanel } from '../../ui/pictures/page.ts';
import type { Screen } from '../../ui/screen.ts';
import { BADGE_TUNES } from '../../ui/sounds.ts';
import { setPlayers } from '../../ui/state.ts';
import { RIVALS } from './seats.ts';

export function nameScreen(
  game: Game,
  title: string,
  player: Player,
  accept: (named: Player) => void,
): Screen {
  const others = game.state().roster.players.filter(({ id }) => id !== player.id);
  const taken = [...others, ...Object.values(RIVALS)].map(({ name }) => name);
  return textScreen(game, {
    title,
    prompt: `Type a name of up to ${MAX_NAME_LENGTH} letters`,
    text: player.name,
    problemWith(text) {
      const problem = nameProblem(tidyName(text), taken);
      return problem && explain(problem);
    },
    accept: (text) => accept({ ...player, name: tidyName(text) }),
    decorate(screen) {
      drawPanel(screen, [138, 24, 181, 67], player.colour);
      drawBadge(screen, player.badge, 144, 30, 4);
    },
  });
}

function leastUsed<Choice>(choices: readonly Choice[], used: readonly Choice[]): Choice {
  const uses = choices.map((choice) => used.filter((other) => other === choice).length);
  return choices[uses.indexOf(Math.min(...uses))] as Choice;
}

/** Adds a player to the roster, with a badge and a colour of their own while there are any left. */
export function newPlayerScreen(game: Game, then: (player: Player) => void): Screen {
  const { players } = game.state().roster;
  const newcomer: Player = {
    id: game.newId(),
    name: '',
    badge: leastUsed(
      BADGES,
      players.map(({ badge }) => badge),
    ),
    colour: leastUsed(
      PLAYER_COLOURS,
      players.map(({ colour }) => colour),
    ),
    help: 'none',
  };
  return nameScreen(game, 'New player', newcomer, (player) => {
    setPlayers(game.store, [...players, player]);
    game.play(BADGE_TUNES[player.badge]);
    then(player);
  });
}
