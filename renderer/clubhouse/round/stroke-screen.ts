import type { Take } from '../../core/referee.ts';
import { playerAt } from '../../core/round.ts';
import { counted } from '../../core/wording.ts';
import { WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, textWidth } from '../../tandy/print.ts';
import { all, type Change, play, say } from '../../ui/change.ts';
import { revise, show } from '../../ui/navigation.ts';
import { drawBadge } from '../../ui/pictures/badges.ts';
import { drawPanel, MIDDLE } from '../../ui/pictures/page.ts';
import { TICKS_PER_SECOND } from '../../ui/ports.ts';
import { currentRound } from '../../ui/round.ts';
import type { Here, Screen } from '../../ui/screen.ts';
import { ACE, HOLED } from '../../ui/sounds.ts';
import { filmOf, soundFilm } from '../../ui/sport.ts';
import { scoreName } from '../cards/praise.ts';
import { drawConfetti } from './confetti.ts';
import { afterHoleOut, playTurn } from './flow.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    /** `clock` is the hole's when the ball was struck, and `rolled` the ticks shown since. */
    stroke: { take: Take; clock: number; rolled: number };
    result: { take: Take; score: number; ticks: number };
  }
}

const HURRY = 4;
const RESULT_TICKS = 3 * TICKS_PER_SECOND;

function endStroke({ state, sports, route: { take, clock } }: Here<'stroke'>): Change {
  const film = filmOf(sports, take);
  if (film.ending === 'rest') return playTurn(clock + film.length - film.struckAt);
  const score = currentRound(state).scores[take.turn.seat]?.[take.turn.hole] ?? 0;
  return all(play(score === 1 ? ACE : HOLED), show({ name: 'result', take, score, ticks: 0 }));
}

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
  if (filmOf(sports, take).ending === 'helpedIn') return 'In you go!';
  return scoreName(score, take.round.course.holes[take.turn.hole]?.par ?? 0);
}

const goOn = ({ route }: Here<'result'>): Change => afterHoleOut(route.take.turn.hole);

/** The pause after the ball drops. */
export const resultScreen: Screen<'result'> = {
  phase: 'watching',
  controls: 'round',
  enter(here) {
    const { take, score } = here.route;
    const { name } = playerAt(take.round, take.turn.seat);
    return say(`${cheerFor(here)} ${name} took ${counted(score, 'stroke')}.`);
  },
  isMoving: () => true,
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
    const film = filmOf(here.sports, take);
    const cheer = cheerFor(here);
    const half = textWidth(cheer) + 30;
    film.draw(screen, true, film.length + ticks);
    if (score === 1) drawConfetti(screen, ticks);
    drawPanel(screen, [MIDDLE - half, 78, MIDDLE + half, 121], colour);
    drawBadge(screen, badge, MIDDLE - half + 8, 84, 4);
    print(screen, cheer, MIDDLE + 22, 86, YELLOW, { align: 'centre', scale: 2 });
    print(screen, counted(score, 'stroke'), MIDDLE + 22, 107, WHITE, { align: 'centre' });
  },
};
