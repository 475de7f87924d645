import { filmOf, type Take } from '../../app/film-of.ts';
import type { Game } from '../../ui/game.ts';
import type { Film } from '../../ui/pictures/film.ts';
import type { Screen } from '../../ui/screen.ts';
import { playTurn } from './flow.ts';
import { inRound } from './in-round.ts';
import { resultScreen } from './result-screen.ts';

const HURRY = 4;

/** Runs a film on by some ticks, with one sound at most, so that hurrying makes no din. */
export function runFilm(game: Game, film: Film, from: number, ticks: number): number {
  const cue = Array.from({ length: ticks }, (_, tick) => film.soundAt(from + tick)).findLast(
    Boolean,
  );
  if (cue) game.play(cue);
  return Math.min(from + ticks, film.length);
}

/** Shows a stroke that is already on the card. No key pressed here can reach the next one. */
export function strokeScreen(game: Game, take: Take, clock: number): Screen {
  const film = filmOf(take);
  let tick = film.struckAt;
  return inRound(game, {
    isMoving: () => true,
    draw: (screen, isFresh) => film.draw(screen, isFresh, tick),
    tick() {
      tick = runFilm(game, film, tick, game.held.has('Space') ? HURRY : 1);
      if (tick < film.length) return;
      game.ports.announce(film.report);
      if (film.ending === 'rest') playTurn(game, clock + film.length - film.struckAt);
      else game.show(resultScreen(game, take, film));
    },
  });
}
