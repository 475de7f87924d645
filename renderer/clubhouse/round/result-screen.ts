import { advance } from '../../core/advance.ts';
import type { Take } from '../../core/referee.ts';
import { allows, playerAt } from '../../core/round.ts';
import { type Finish, modeOf } from '../../core/ways-to-play.ts';
import { counted } from '../../core/wording.ts';
import { WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, textWidth } from '../../tandy/print.ts';
import { all, type Change, given, play, say } from '../../ui/change.ts';
import type { Device } from '../../ui/intent.ts';
import { questionScreen } from '../../ui/menus/dialog.ts';
import { UNDO_HINT } from '../../ui/menus/menu-screen.ts';
import { open, revise, show } from '../../ui/navigation.ts';
import { drawBadge } from '../../ui/pictures/badges.ts';
import { drawHints, drawPanel, MIDDLE } from '../../ui/pictures/page.ts';
import { TICKS_PER_SECOND } from '../../ui/ports.ts';
import { currentRound, makeMove, turnInHand } from '../../ui/round.ts';
import type { Here, Screen } from '../../ui/screen.ts';
import { ACE, HOLED } from '../../ui/sounds.ts';
import { filmOf } from '../../ui/sport.ts';
import { deviceOf } from '../../ui/state.ts';
import { scoreName } from '../cards/praise.ts';
import { drawConfetti } from './confetti.ts';
import { afterHoleOut } from './flow.ts';
import { interludesOf } from './interludes.ts';

/** A ball that was picked up has no stroke to show. */
type Ending = Take | Omit<Take, 'stroke'>;

export type HoleResult = {
  take: Ending;
  finish: Finish;
  /** The others whom the same stroke put in the cup. */
  later: readonly Finish[];
  /** The hole's. */
  clock: number;
  ticks: number;
};

declare module '../../ui/state.ts' {
  interface Routes {
    result: HoleResult;
    pickUpForGood: object;
  }
}

export const RESULT_TICKS = 3 * TICKS_PER_SECOND;
const UNDO_HINT_TOP = 125;
const UNDOERS: Readonly<Record<Device, string>> = {
  keys: 'Backspace',
  pointer: 'Undo',
  pad: 'Select',
};

const isAce = ({ strokes, isKnockedIn }: Finish): boolean => strokes === 1 && !isKnockedIn;
const isTeam = ({ round }: Ending): boolean => modeOf(round) === 'team';

function showEach(take: Ending, [finish, ...later]: readonly Finish[], clock: number): Change {
  if (!finish) return afterHoleOut(take.turn.hole, clock);
  return all(
    'stroke' in take && play(isAce(finish) ? ACE : HOLED),
    show({ name: interludesOf(take.round).result, take, finish, later, clock, ticks: 0 }),
  );
}

/** The striker's first. A team has one result, for which the striker takes the bow. */
export function showResults(take: Ending, finished: readonly Finish[], clock: number): Change {
  const own = finished.filter(({ seat }) => seat === take.turn.seat);
  const others = isTeam(take) ? [] : finished.filter((finish) => !own.includes(finish));
  return showEach(take, [...own, ...others], clock);
}

const pickUpAtOnce: Change = given(({ state }) => {
  const take = turnInHand(state);
  const { seat, hole } = take.turn;
  return all(
    makeMove({ type: 'pickUp' }),
    given(({ state: after }) =>
      showResults(take, [{ seat, strokes: currentRound(after).scores[seat]?.[hole] ?? 0 }], 0),
    ),
  );
});

/** Where it cannot be undone, it is asked about first. */
export const pickUp: Change = given(({ state }) =>
  allows(currentRound(state), 'undo') ? pickUpAtOnce : open({ name: 'pickUpForGood' }),
);

export const pickUpForGoodScreen = questionScreen<'pickUpForGood'>(({ state, sports }) => {
  const { round, turn } = turnInHand(state);
  const after = advance(round, { type: 'pickUp' }, sports[round.game].referee);
  const score = after.scores[turn.seat]?.[turn.hole];
  return {
    text: `Pick up ${playerAt(round, turn.seat).name}'s ball, and score ${score}?\nIt cannot be taken back.`,
    yes: 'Pick up',
    act: pickUpAtOnce,
  };
});

function cheerFor({ sports, route: { take, finish } }: Here<'result'>): string {
  if (!('stroke' in take)) return 'Picked up';
  if (finish.isKnockedIn) return 'Knocked in!';
  if (filmOf(sports, take).ending === 'helpedIn') return 'In you go!';
  return scoreName(finish.strokes, take.round.course.holes[take.turn.hole]?.par ?? 0);
}

const goOn = ({ route: { take, later, clock, ticks } }: Here<'result'>): Change =>
  showEach(take, later, clock + ticks);

/** The pause after a ball drops, or is picked up. */
export const resultScreen: Screen<'result'> = {
  phase: 'watching',
  controls: 'round',
  enter(here) {
    const { take, finish } = here.route;
    const name = isTeam(take) ? 'The team' : playerAt(take.round, finish.seat).name;
    const strokes = counted(finish.strokes, 'stroke');
    return 'stroke' in take
      ? say(`${cheerFor(here)} ${name} took ${strokes}.`)
      : say(
          `Picked up. ${name} scores ${strokes}. ${UNDOERS[deviceOf(here.state)]} takes it back.`,
        );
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
    const { take, finish, ticks } = here.route;
    const { badge, colour } = playerAt(take.round, finish.seat);
    const film = 'stroke' in take && filmOf(here.sports, take);
    const cheer = cheerFor(here);
    const count = `${isTeam(take) ? 'Team: ' : ''}${counted(finish.strokes, 'stroke')}`;
    const half = Math.max(textWidth(cheer), textWidth(count) / 2) + 30;
    if (film) film.draw(screen, true, film.length + ticks);
    else here.sports[take.round.game].drawTee(screen, take.round, take.turn);
    if (isAce(finish)) drawConfetti(screen, ticks);
    drawPanel(screen, [MIDDLE - half, 78, MIDDLE + half, film ? 121 : 139], colour);
    drawBadge(screen, badge, MIDDLE - half + 8, 84, 4);
    print(screen, cheer, MIDDLE + 22, 86, YELLOW, { align: 'centre', scale: 2 });
    print(screen, count, MIDDLE + 22, 107, WHITE, { align: 'centre' });
    if (!film) drawHints(screen, [UNDO_HINT], UNDO_HINT_TOP);
  },
};
