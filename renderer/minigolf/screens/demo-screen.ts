import { filmOf } from '../../app/film-of.ts';
import { RIVALS } from '../../clubhouse/players/seats.ts';
import { advance } from '../../core/advance.ts';
import { between, createRandom } from '../../core/random.ts';
import type { Round } from '../../core/round.ts';
import { startRound } from '../../core/start-round.ts';
import type { Game } from '../../ui/game.ts';
import type { Film } from '../../ui/pictures/film.ts';
import { drawHead } from '../../ui/pictures/page.ts';
import { TICKS_PER_SECOND } from '../../ui/ports.ts';
import type { Screen } from '../../ui/screen.ts';
import { lookUp, ratedHole, withHoles } from '../catalogue.ts';
import { lieOf, MINIGOLF } from '../referee.ts';
import { RIVAL_HANDS } from '../solver/golfers.ts';
import { attempt } from '../solver/hand.ts';

const DEMO_TICKS = 60 * TICKS_PER_SECOND;
const TICKS_BETWEEN = 30;

/** A rival plays in silence for a minute. `onEnd` hears if nobody came in that time. */
export function demoScreen(game: Game, onEnd: () => void): Screen {
  const random = createRandom(game.ports.randomSeed());
  let round: Round | undefined;
  let film: Film | undefined;
  let drawn: Film | undefined;
  let ticks = 0;
  let filmStart = 0;

  function anyHole(): Round {
    const listing = lookUp('classic');
    const index = between(random, 0, listing.holeCount - 1);
    const course = withHoles(listing, [ratedHole(listing, index)]);
    return startRound({
      game: 'minigolf',
      rules: MINIGOLF.rules,
      course,
      firstHole: index + 1,
      players: [RIVALS.strong],
    });
  }

  function playNext(): void {
    const before = round?.turn ? round : anyHole();
    const { turn } = before;
    if (!turn) return;
    const { terrain, from } = lieOf(before, turn);
    game.whenReady(
      game.workshop.run({ type: 'bestStroke', hole: terrain.hole, cupRule: terrain.cupRule, from }),
      (best) => {
        const stroke = { type: 'stroke', ...attempt(RIVAL_HANDS.strong, best, random) } as const;
        film = filmOf({ round: before, turn, stroke });
        round = advance(before, stroke, MINIGOLF);
        filmStart = ticks;
      },
    );
  }

  return {
    enter: playNext,
    press: game.back,
    point: game.back,
    blur: game.back,
    isMoving: () => true,
    tick() {
      if (++ticks >= DEMO_TICKS) {
        onEnd();
        game.back();
      } else if (film && ticks - filmStart === film.length + TICKS_BETWEEN) {
        playNext();
      }
    },
    draw(screen, isFresh) {
      if (!film) return;
      film.draw(screen, isFresh || drawn !== film, ticks - filmStart);
      drawn = film;
      drawHead(screen, 'Mini Golf 1000', 'Press Space');
    },
  };
}
