import { CLOCK_CYCLE } from '../../../holes/hole.ts';
import { covers, distanceBetween } from '../../../holes/shape.ts';
import { rememberLast } from '../../core/remember.ts';
import type { Round, Turn } from '../../core/round.ts';
import { allows, playerAt, seatsInPlay } from '../../core/round.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { all, type Change, type MaybeChange, NOTHING, play, say } from '../../ui/change.ts';
import type { Direction, Place } from '../../ui/intent.ts';
import { revise, show } from '../../ui/navigation.ts';
import { isOn, PAUSE_BUTTON } from '../../ui/pictures/button.ts';
import { announceTurn, currentRound, refuseAid, strike, turnInHand } from '../../ui/round.ts';
import { givenHere, type Here, type Screen } from '../../ui/screen.ts';
import { CHOOSE, MOVE } from '../../ui/sounds.ts';
import { deviceOf, type Route } from '../../ui/state.ts';
import { bearing } from '../angles.ts';
import { cycleOf } from '../machinery.ts';
import { CALLING_SCALE, createAimView, type Rows, sceneOf } from '../pictures/aim-view.ts';
import { CADDIE_BUTTON, digitAt, isOnBoard, PLACE_BUTTON } from '../pictures/controls.ts';
import { standBy } from '../pictures/mascot.ts';
import { PORTRAIT } from '../pictures/status.ts';
import { lieOf } from '../referee.ts';
import { wayToCup } from '../routes.ts';
import { clearLine } from '../solver/safe-line.ts';
import { POWERS, type Stroke } from '../stroke.ts';
import {
  ADVICE_ANSWERS,
  advisedDigit,
  askCaddie,
  howToPlay,
  seekAdvice,
  situationOf,
} from './advice.ts';
import { type Aim, afterTick, aimAt, isTurning, nudged, pulled, swung } from './aim.ts';
import { howToBegin, isAwaitingPlayer, takeControls } from './hand-over.ts';
import { learnFromStroke, needsLesson } from './learning.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    /** The turn in hand, up to the stroke. */
    aim: {
      aim: Aim;
      /** Ticks since this player's tee. The moving pieces keep time by it. */
      clock: number;
      /** The player has taken over the arrow, so help no longer moves it. */
      isTouched: boolean;
      /** The latest click was on the board, so a drag goes on aiming. */
      isPointing?: boolean;
      /** The digit that a pad has stepped to. */
      picked?: number;
      /** The caddie's stroke is asked for at once, so that it is ready when the player wants it. */
      best?: Stroke;
      /** What `best` and `plan` were worked out for. */
      situation: string;
      isCaddieAwaited?: boolean;
      /** The stroke that the caddie or a rival has in mind. The arrow swings to it by itself. */
      plan?: Stroke;
      /** Once set, the plan is struck after this many ticks on its line, when its moment comes. */
      countdown?: number;
    };
  }
}

const SWING_A_TICK = 4;
const NO_PLAN = { plan: undefined, countdown: undefined };
/** Where a pad's pick starts if no digit is advised. */
const MIDDLING_DIGIT = 4;
/** A click on the ball itself points nowhere. */
const BALL_REACH = 3;

export function aimRoute(round: Round, turn: Turn, clock: number): Route<'aim'> {
  const { terrain, from, crowd } = lieOf(round, turn);
  const isHelped = playerAt(round, turn.seat).help === 'lots';
  const straight = isHelped ? clearLine(terrain, from, crowd) : undefined;
  const aim = aimAt(straight ?? wayToCup(terrain, from, 45));
  return { name: 'aim', aim, clock, isTouched: false, situation: situationOf(round, turn) };
}

const cycleIn = rememberLast((round: Round, turn: Turn): number =>
  cycleOf(lieOf(round, turn).terrain.hole),
);

function clockCycle({ state }: Here<'aim'>): number {
  const { round, turn } = turnInHand(state);
  return cycleIn(round, turn);
}

function enter(here: Here<'aim'>): Change {
  const { state, route } = here;
  const { round, turn } = turnInHand(state);
  const situation = situationOf(round, turn);
  const wait = isAwaitingPlayer(state) ? ` ${howToBegin(state)}.` : '';
  return all(
    announceTurn(round, turn, `Aim ${route.aim.angle} degrees.${wait}`),
    revise('aim', { isCaddieAwaited: false, isPointing: false }),
    situation !== route.situation &&
      revise('aim', { situation, best: undefined, picked: undefined, ...NO_PLAN }),
    givenHere(seekAdvice),
  );
}

function hit(here: Here<'aim'>, angle: number, power: number, clock: number): Change {
  const tick = clockCycle(here) > 1 ? clock % CLOCK_CYCLE : 0;
  return all(
    learnFromStroke(here.state, here.route.isTouched),
    strike({ type: 'stroke', angle, power, tick }, clock),
  );
}

function tick(here: Here<'aim'>): Change {
  const { plan, countdown } = here.route;
  const clock = here.route.clock + 1;
  const turned = afterTick(here.route.aim, here.state.held);
  const aim = plan ? swung(turned, plan.angle, SWING_A_TICK) : turned;
  if (!plan || countdown === undefined || aim.angle !== plan.angle)
    return revise('aim', { aim, clock });
  return countdown <= 0 && clock % clockCycle(here) === plan.tick
    ? hit(here, plan.angle, plan.power, clock)
    : revise('aim', { aim, clock, countdown: countdown - 1 });
}

const steerTo = (aim: Aim): Change =>
  all(takeControls, revise('aim', { aim, isTouched: true, ...NO_PLAN }));

const hasCaddie = ({ state }: Here<'aim'>): boolean => allows(currentRound(state), 'caddie');

const callCaddie = (here: Here<'aim'>): Change =>
  hasCaddie(here) ? all(takeControls, askCaddie(here)) : refuseAid('caddie');

const sayReady = ({ state }: Here<'aim'>): MaybeChange =>
  isAwaitingPlayer(state) && all(takeControls, play(CHOOSE), say('Ready.'));

/** Nobody can play a rival's stroke for it. */
const forPeople =
  <Detail>(handle: (here: Here<'aim'>, detail: Detail) => MaybeChange) =>
  (here: Here<'aim'>, detail: Detail): MaybeChange => {
    const { round, turn } = turnInHand(here.state);
    return !playerAt(round, turn.seat).rival && handle(here, detail);
  };

function sayWhoseTurn({ state }: Here<'aim'>): Change {
  const { round, turn } = turnInHand(state);
  return say(`It is ${playerAt(round, turn.seat).name}'s turn. ${howToBegin(state)}.`);
}

function pressDigit(here: Here<'aim'>, power: number): Change {
  const { aim, clock, plan } = here.route;
  if (isAwaitingPlayer(here.state)) return sayWhoseTurn(here);
  return power === plan?.power
    ? revise('aim', { countdown: 0 })
    : hit(here, aim.angle, power, clock);
}

const pickedDigit = (here: Here<'aim'>): number =>
  here.route.picked ?? advisedDigit(here) ?? MIDDLING_DIGIT;

function pickDigit(here: Here<'aim'>, step: Direction): Change {
  if (isAwaitingPlayer(here.state)) return sayWhoseTurn(here);
  const picked = Math.min(Math.max(pickedDigit(here) + step, 1), POWERS.length);
  // A stroke that was waiting for its moment is called off.
  return all(revise('aim', { picked, countdown: undefined }), play(MOVE), say(`${picked}`));
}

/** A pad's one button also takes the turn. That starts a new visit, so a double press cannot strike. */
const strikePicked = (here: Here<'aim'>): Change =>
  isAwaitingPlayer(here.state)
    ? all(takeControls, play(CHOOSE), show(here.route))
    : pressDigit(here, pickedDigit(here));

const liftBall = ({ state }: Here<'aim'>): MaybeChange =>
  turnInHand(state).round.practice && show({ name: 'placeBall' });

function pointAt({ state }: Here<'aim'>, { x, y }: Place): Change {
  const { round, turn } = turnInHand(state);
  const { from } = lieOf(round, turn);
  const isOnBall = distanceBetween(from, [x, y]) <= BALL_REACH;
  return isOnBall ? takeControls : steerTo(aimAt(bearing(from, [x, y])));
}

/** By the ball, or in the foot. */
function isOnWaitingAnimal({ state, route }: Here<'aim'>, { x, y }: Place): boolean {
  if (!isAwaitingPlayer(state)) return false;
  const { round, turn } = turnInHand(state);
  const byBall = standBy(sceneOf(round, turn, route.aim.angle), CALLING_SCALE);
  return [byBall, PORTRAIT].some((box) => box && covers(box, x, y));
}

function click(here: Here<'aim'>, place: Place): Change {
  const { round, turn } = turnInHand(here.state);
  const { field } = lieOf(round, turn).terrain.hole;
  if (isOnBoard(place, field) && !isOnWaitingAnimal(here, place))
    return all(revise('aim', { isPointing: true }), pointAt(here, place));
  const digit = digitAt(place);
  return all(
    here.route.isPointing && revise('aim', { isPointing: false }),
    isOnWaitingAnimal(here, place) && sayReady(here),
    isOn(CADDIE_BUTTON, place) && hasCaddie(here) && callCaddie(here),
    isOn(PLACE_BUTTON, place) && liftBall(here),
    digit !== undefined && pressDigit(here, digit),
  );
}

function rowsFor(here: Here<'aim'>): Rows {
  const { state, route } = here;
  const { round, turn } = turnInHand(state);
  const device = deviceOf(state);
  if (playerAt(round, turn.seat).rival) return { device };
  const [advised, isOff] = [advisedDigit(here), isAwaitingPlayer(state)];
  const caddieSays = route.plan && `Caddie says: ${howToPlay(state, route.plan)}`;
  return {
    device,
    isOff,
    advised,
    lit: device === 'pad' ? pickedDigit(here) : advised,
    notice: isOff ? howToBegin(state) : caddieSays,
    hasLesson: needsLesson(state),
  };
}

const viewOf = rememberLast(createAimView);

/** The hole before anybody has the controls. In company, the player's animal waits by the ball. */
export function drawTee(screen: Framebuffer, round: Round, turn: Turn): void {
  const { angle } = aimRoute(round, turn, 0).aim;
  const rows = { isOff: seatsInPlay(round).length > 1 };
  viewOf(round, turn)(screen, true, { angle, clock: 0, rows });
}

export const aimScreen: Screen<'aim'> = {
  phase: 'aiming',
  controls: 'aim',
  enter,
  isMoving(here) {
    const { aim, plan, countdown } = here.route;
    const isSwinging = plan !== undefined && (plan.angle !== aim.angle || countdown !== undefined);
    return isSwinging || isTurning(aim, here.state.held) || clockCycle(here) > 1;
  },
  on: {
    tick,
    turnAim: forPeople(({ route, state }, { way, isFine }) =>
      steerTo(pulled(route.aim, way, isFine, state.held)),
    ),
    nudge: forPeople(({ route }, { step }) => steerTo(nudged(route.aim, step))),
    aimAt: forPeople((_, { angle }) => steerTo(aimAt(Math.round(angle)))),
    confirm: forPeople(sayReady),
    caddie: forPeople(callCaddie),
    liftBall,
    strike: forPeople((here, { power }) => pressDigit(here, power)),
    pickDigit: forPeople((here, { step }) => pickDigit(here, step)),
    strikePicked: forPeople(strikePicked),
    // A click that is passed on pauses.
    click: (here, place) =>
      !isOn(PAUSE_BUTTON, place) && (forPeople(click)(here, place) || NOTHING),
    drag: (here, place) => here.route.isPointing && pointAt(here, place),
  },
  answers: ADVICE_ANSWERS,
  draw(screen, here, isFresh) {
    const { round, turn } = turnInHand(here.state);
    const { aim, clock, plan } = here.route;
    const advice = playerAt(round, turn.seat).rival ? undefined : plan;
    viewOf(round, turn)(screen, isFresh, { angle: aim.angle, clock, advice, rows: rowsFor(here) });
  },
};
