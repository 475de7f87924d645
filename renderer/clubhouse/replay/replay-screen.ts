import { filmOf, type Take } from '../../app/film-of.ts';
import { explain } from '../../core/explain.ts';
import { checkedReplay } from '../../core/replay.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Round } from '../../core/round.ts';
import { WIDTH } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { BLACK } from '../../tandy/palette.ts';
import type { Game } from '../../ui/game.ts';
import { isConfirm } from '../../ui/keys.ts';
import { tell } from '../../ui/menus/dialog.ts';
import { drawHints } from '../../ui/pictures/page.ts';
import type { Screen } from '../../ui/screen.ts';
import { glyphsOf, reportDelivery } from '../cards/export-menu.ts';
import { runFilm } from '../round/stroke-screen.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SPEED_NAMES = ['¼', '½', '1', '2', '4', '8'];
const TICKS_BETWEEN = 20;

function saveGif(game: Game, take: Take): void {
  const { round, turn } = take;
  const title = `${round.players[turn.seat]?.name} hole ${round.firstHole + turn.hole} stroke ${turn.strokes + 1}`;
  game.toast('Making the GIF…');
  const gif = game.workshop.run({ type: 'gif', take, glyphs: glyphsOf(round) });
  reportDelivery(
    game,
    gif.then((bytes) => game.ports.bridge.saveFile({ title, extension: 'gif', bytes })),
  );
}

/** Plays strokes from `first` to the last, and stops there. */
function replayScreen(game: Game, takes: readonly Take[], first: number): Screen {
  let index = first;
  let film = filmOf(takes[index] as Take);
  let drawn = film;
  let time = 0;
  let speed = SPEEDS.indexOf(1);
  let isPaused = false;
  const isAtEnd = (): boolean => index === takes.length - 1 && time >= film.length;

  function goTo(wanted: number): void {
    index = Math.min(Math.max(wanted, 0), takes.length - 1);
    film = filmOf(takes[index] as Take);
    time = 0;
  }

  function togglePause(): void {
    isPaused = !isPaused && !isAtEnd();
    if (isAtEnd()) goTo(first);
  }

  function stepBy(ticks: number): void {
    isPaused = true;
    time = Math.min(Math.max(Math.floor(time) + ticks, 0), film.length);
  }

  return {
    enter: () =>
      game.ports.announce(
        'Replay. Space pauses, left and right change the stroke, up and down the speed, comma and full stop step, G saves a GIF.',
      ),
    isMoving: () => !isPaused && !isAtEnd(),
    blur() {
      isPaused = true;
    },
    tick() {
      if (isPaused || isAtEnd()) return;
      const before = Math.floor(time);
      time += SPEEDS[speed] ?? 1;
      runFilm(game, film, before, Math.floor(time) - before);
      if (time >= film.length + TICKS_BETWEEN && !isAtEnd()) goTo(index + 1);
    },
    point: ({ type }) => type === 'down' && game.back(),
    press(key) {
      if (isConfirm(key)) togglePause();
      else if (key.name === 'escape' || key.name === 'r') game.back();
      else if (key.name === 'left' || key.name === 'right')
        goTo(index + (key.name === 'left' ? -1 : 1));
      else if (key.name === 'up') speed = Math.min(speed + 1, SPEEDS.length - 1);
      else if (key.name === 'down') speed = Math.max(speed - 1, 0);
      else if (key.name === 'nudgeLeft' || key.name === 'nudgeRight')
        stepBy(key.name === 'nudgeLeft' ? -1 : 1);
      else if (key.name === 'g') saveGif(game, takes[index] as Take);
    },
    draw(screen, isFresh) {
      film.draw(screen, isFresh || drawn !== film, Math.floor(time));
      drawn = film;
      fill(screen, 0, 0, WIDTH - 1, 15, BLACK);
      const isStopped = isPaused || isAtEnd();
      drawHints(
        screen,
        isStopped
          ? [
              ['Space', 'Play'],
              [',.', 'Step'],
              ['G', 'GIF'],
              ['Esc', 'Back'],
            ]
          : [
              ['Space', 'Pause'],
              ['←→', 'Stroke'],
              ['↑↓', `Speed ${SPEED_NAMES[speed]}`],
            ],
        4,
      );
    },
  };
}

function takesOf(game: Game, round: Round): Result<Take[]> {
  const { referee } = game.sports[round.game];
  const replayed = checkedReplay(round, referee);
  if (!replayed.ok) return replayed;
  return ok(
    replayed.value.moments.flatMap(({ before, action }) =>
      action.type === 'stroke' && before.turn
        ? [{ round: before, turn: before.turn, stroke: action }]
        : [],
    ),
  );
}

function watch(game: Game, round: Round, start: 'first' | 'last'): void {
  const takes = takesOf(game, round);
  if (!takes.ok) tell(game, `This round cannot be replayed: ${explain(takes.problem)}.`);
  else if (takes.value.length === 0) game.toast('There is no stroke to replay yet.');
  else game.open(replayScreen(game, takes.value, start === 'first' ? 0 : takes.value.length - 1));
}

export const watchRound = (game: Game, round: Round): void => watch(game, round, 'first');
export const replayLastStroke = (game: Game, round: Round): void => watch(game, round, 'last');
