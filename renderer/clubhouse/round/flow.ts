import { advance, type Move } from '../../core/advance.ts';
import { explain } from '../../core/explain.ts';
import type { StrokeAction } from '../../core/referee.ts';
import { undo } from '../../core/replay.ts';
import { playerAt, type Round, seatsInPlay, type Turn } from '../../core/round.ts';
import { type SetUp, startRound } from '../../core/start-round.ts';
import type { Game } from '../../ui/game.ts';
import { tell } from '../../ui/menus/dialog.ts';
import { waitingScreen } from '../../ui/menus/waiting-screen.ts';
import type { Screen } from '../../ui/screen.ts';
import { TAKE_BACK } from '../../ui/sounds.ts';
import { setRound } from '../../ui/state.ts';
import { inRound } from './in-round.ts';
import { callPlayer, nextPlayerScreen } from './next-player-screen.ts';
import { podiumScreen } from './podium-screen.ts';
import { scoreboardScreen } from './scoreboard-screen.ts';
import { strokeScreen } from './stroke-screen.ts';

// The order of a round's screens, for both games:
// aim → stroke → (aim again | result → (next player | scoreboard → (next player | podium → card)))

export const whereabouts = ({ course, firstHole, turn }: Round): string =>
  `${course.name}, hole ${firstHole + (turn?.hole ?? 0)}`;

export function currentRound(game: Game): Round {
  const { round } = game.state();
  if (!round) throw new Error('No round is being played');
  return round;
}

export function makeMove(game: Game, move: Move): void {
  const round = currentRound(game);
  setRound(game.store, advance(round, move, game.sports[round.game].referee));
}

const isBuilt = ({ course, turn }: Round): boolean =>
  turn !== null && turn.hole < course.holes.length;

function turnScreen(game: Game, clock: number): Screen {
  const round = currentRound(game);
  if (!round.turn) return podiumScreen(game, round);
  if (isBuilt(round)) return game.sports[round.game].aimScreen(game, round, round.turn, clock);
  return inRound(
    game,
    waitingScreen(
      game,
      'Building the next hole',
      () => isBuilt(currentRound(game)) && teeOff(game),
    ),
  );
}

export const playTurn = (game: Game, clock = 0): void => game.show(turnScreen(game, clock));

/** Practice is opened on top of where it was chosen, and goes back there. */
function enterRound(game: Game, round: Round): void {
  setRound(game.store, round);
  if (round.turn) callPlayer(game, round, round.turn);
  if (round.practice) game.open(turnScreen(game, 0));
  else game.home(turnScreen(game, 0));
}

export function beginRound(game: Game, setUp: Omit<SetUp, 'rules'>): void {
  const { rules } = game.sports[setUp.game].referee;
  enterRound(
    game,
    startRound({
      id: game.newId(),
      startedAt: game.ports.now().toISOString(),
      seed: game.ports.randomSeed(),
      rules,
      ...setUp,
    }),
  );
}

export function resumeRound(game: Game, round: Round): void {
  const course = game.sports[round.game].referee.checkCourse(round);
  if (course.ok) enterRound(game, round);
  else tell(game, `This round cannot go on: ${explain(course.problem)}.`);
}

/** The stroke is saved before it is shown, so quitting while the ball rolls loses nothing. */
export function strike(game: Game, turn: Turn, stroke: StrokeAction, clock: number): void {
  const round = currentRound(game);
  makeMove(game, stroke);
  // The Space that strikes does not also hurry the ball.
  game.held.delete('Space');
  game.show(strokeScreen(game, { round, turn, stroke }, clock));
}

export function teeOff(game: Game): void {
  const round = currentRound(game);
  if (round.turn && isBuilt(round) && seatsInPlay(round).length > 1)
    game.show(nextPlayerScreen(game, round, round.turn));
  else playTurn(game);
}

/** After a player has finished the hole of this turn. */
export function afterHoleOut(game: Game, finished: Turn): void {
  const round = currentRound(game);
  if (round.turn?.hole === finished.hole) teeOff(game);
  else if (round.practice) leavePractice(game);
  else game.show(scoreboardScreen(game, finished.hole));
}

export function leavePractice(game: Game): void {
  while (game.top()?.isOverlay) game.back();
  game.back();
}

export function undoStroke(game: Game): void {
  const round = currentRound(game);
  const undone = undo(round, game.sports[round.game].referee);
  if (!undone) {
    game.refuse('There is no stroke to take back.');
    return;
  }
  game.play(TAKE_BACK);
  game.toast('Stroke taken back.');
  setRound(game.store, undone);
  playTurn(game);
}

export function announceTurn(
  game: Game,
  round: Round,
  { hole, seat, strokes }: Turn,
  detail: string,
): void {
  const place = `Hole ${round.firstHole + hole}, par ${round.course.holes[hole]?.par}`;
  game.ports.announce(
    `${place}. ${playerAt(round, seat).name} to play stroke ${strokes + 1}. ${detail}`,
  );
}
