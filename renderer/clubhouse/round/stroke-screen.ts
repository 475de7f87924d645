import type { Take } from '../../core/referee.ts';
import { playerAt, type Turn } from '../../core/round.ts';
import { counted } from '../../core/wording.ts';
import { WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, textWidth } from '../../tandy/print.ts';
import { all, type Change, given, play, say } from '../../ui/change.ts';
import { UNDO_HINT } from '../../ui/menus/menu-screen.ts';
import { revise, show } from '../../ui/navigation.ts';
import { drawBadge } from '../../ui/pictures/badges.ts';
import { drawHints, drawPanel, MIDDLE } from '../../ui/pictures/page.ts';
import { TICKS_PER_SECOND } from '../../ui/ports.ts';
import { currentRound, makeMove, turnInHand } from '../../ui/round.ts';
import type { Here, Screen } from '../../ui/screen.ts';
import { ACE, HOLED } from '../../ui/sounds.ts';
import { filmOf, soundFilm } from '../../ui/sport.ts';
import type { Routes, State } from '../../ui/state.ts';
import { scoreName } from '../cards/praise.ts';
import { drawConfetti } from './confetti.ts';
import { afterHoleOut, passTurn, playTurn } from './flow.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    /** `clock` is the hole's when the ball was struck, and `rolled` the ticks shown since. */
    stroke: { take: Take; clock: number; rolled: number };
    /** A ball that was picked up has no stroke to show. */
    result: { take: Take | Omit<Take, 'stroke'>; score: number; ticks: number };
  }
}

const HURRY = 4;
const RESULT_TICKS = 3 * TICKS_PER_SECOND;

const scoreFor = (state: State, { seat, hole }: Turn): number =>
  currentRound(state).scores[seat]?.[hole] ?? 0;

const showResult = (take: Routes['result']['take']): Change =>
  given(({ state }) => show({ name: 'result', take, score: scoreFor(state, take.turn), ticks: 0 }));

function endStroke({ state, sports, route: { take, clock } }: Here<'stroke'>): Change {
  const film = filmOf(sports, take);
  const goOn = currentRound(state).turn?.seat === take.turn.seat ? playTurn : passTurn;
  if (film.ending === 'rest') return goOn(clock + film.length - film.struckAt);
  return all(play(scoreFor(state, take.turn) === 1 ? ACE : HOLED), showResult(take));
}

export const pickUp: Change = given(({ state }) =>
  all(makeMove({ type: 'pickUp' }), showResult(turnInHand(state))),
);

/** Shows a stroke that is already on the card. No key pressed here can reach the next one. */
export const strokeScreen: Screen<'stroke'> = {
  phase: 'watching',
  controls: 'round',
  isMoving: () => true,
  on: {
    tick(here) {
      const { state, sports, route } = here;
      const film = filmOf(sports, route.take);
      const rolled = route.rolled + (state.held.includes('hurry') ? HURRY : 1);
      const [from, to] = [film.struckAt + route.rolled, film.struckAt + rolled];
      return all(
        soundFilm(film, from, to),
        to < film.length ? revise('stroke', { rolled }) : all(say(film.report), endStroke(here)),
      );
    },
  },
  draw(screen, { sports, route }, isFresh) {
    const film = filmOf(sports, route.take);
    film.draw(screen, isFresh, film.struckAt + route.rolled);
  },
};

function cheerFor({ sports, route: { take, score } }: Here<'result'>): string {
  if (!('stroke' in take)) return 'Picked up';
  if (filmOf(sports, take).ending === 'helpedIn') return 'In you go!';
  return scoreName(score, take.round.course.holes[take.turn.hole]?.par ?? 0);
}

const UNDO_HINT_TOP = 125;

const goOn = ({ route }: Here<'result'>): Change => afterHoleOut(route.take.turn.hole);

/** The pause after the ball drops, or is picked up. */
export const resultScreen: Screen<'result'> = {
  phase: 'watching',
  controls: 'round',
  enter(here) {
    const { take, score } = here.route;
    const { name } = playerAt(take.round, take.turn.seat);
    const strokes = counted(score, 'stroke');
    return 'stroke' in take
      ? say(`${cheerFor(here)} ${name} took ${strokes}.`)
      : say(`Picked up. ${name} scores ${strokes}. Backspace takes it back.`);
  },
  isMoving: () => true,
  hints: ({ route }) => ('stroke' in route.take ? [] : [UNDO_HINT]),
  hintsAt: () => [MIDDLE, UNDO_HINT_TOP],
  on: {
    confirm: goOn,
    click: goOn,
    tick(here) {
      const ticks = here.route.ticks + 1;
      return ticks < RESULT_TICKS ? revise('result', { ticks }) : goOn(here);
    },
  },
  draw(screen, here) {
    const { take, score, ticks } = here.route;
    const { badge, colour } = playerAt(take.round, take.turn.seat);
    const film = 'stroke' in take && filmOf(here.sports, take);
    const cheer = cheerFor(here);
    const half = textWidth(cheer) + 30;
    if (film) film.draw(screen, true, film.length + ticks);
    else here.sports[take.round.game].drawTee(screen, take.round, take.turn);
    if (score === 1) drawConfetti(screen, ticks);
    drawPanel(screen, [MIDDLE - half, 78, MIDDLE + half, film ? 121 : 139], colour);
    drawBadge(screen, badge, MIDDLE - half + 8, 84, 4);
    print(screen, cheer, MIDDLE + 22, 86, YELLOW, { align: 'centre', scale: 2 });
    print(screen, counted(score, 'stroke'), MIDDLE + 22, 107, WHITE, { align: 'centre' });
    if (!film) drawHints(screen, [UNDO_HINT], UNDO_HINT_TOP);
  },
};
