import { CLOCK_CYCLE } from '../../../holes/hole.ts';
import { createRandom } from '../../core/random.ts';
import { rememberLast } from '../../core/remember.ts';
import type { Round, Turn } from '../../core/round.ts';
import { playerAt } from '../../core/round.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { all, type Change, type MaybeChange, play, say, startJob } from '../../ui/change.ts';
import { revise } from '../../ui/navigation.ts';
import { announceTurn, makeMove, strike, turnInHand } from '../../ui/round.ts';
import type { Here, Screen } from '../../ui/screen.ts';
import { CHOOSE } from '../../ui/sounds.ts';
import type { Route } from '../../ui/state.ts';
import { cycleOf } from '../machinery.ts';
import { createAimView } from '../pictures/aim-view.ts';
import { lieOf } from '../referee.ts';
import { wayToCup } from '../routes.ts';
import { RIVAL_HANDS } from '../solver/golfers.ts';
import { attempt } from '../solver/hand.ts';
import type { Stroke } from '../stroke.ts';
import type { CupRule } from '../terrain.ts';
import { type Aim, afterTick, aimAt, isTurning, nudged, pulled, swung } from './aim.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    /** The turn in hand, up to the stroke. */
    aim: {
      aim: Aim;
      /** Ticks since this player's tee. The moving pieces keep time by it. */
      clock: number;
      /** The player has taken over the arrow, so help no longer moves it. */
      isTouched: boolean;
      /** The caddie's stroke is asked for at once, so that it is ready when the player wants it. */
      best?: Stroke;
      /** The cup that `best` and `plan` were worked out for. A change of help can widen it. */
      cupRule: CupRule;
      isCaddieAwaited?: boolean;
      /** The stroke that the caddie or a rival has in mind. The arrow swings to it by itself. */
      plan?: Stroke;
      /** Once set, the plan is struck after this many ticks on its line, when its moment comes. */
      countdown?: number;
    };
  }
}

const SWING_A_TICK = 4;
/** A rival waits once it has its line, so that people can see it. */
const RIVAL_WAITS_TICKS = 30;
const NO_PLAN = { plan: undefined, countdown: undefined };

export function aimRoute(round: Round, turn: Turn, clock: number): Route<'aim'> {
  const { terrain, from } = lieOf(round, turn);
  const aim = aimAt(wayToCup(terrain, from, 45));
  return { name: 'aim', aim, clock, isTouched: false, cupRule: terrain.cupRule };
}

const cycleIn = rememberLast((round: Round, turn: Turn): number =>
  cycleOf(lieOf(round, turn).terrain.hole),
);

function clockCycle({ state }: Here<'aim'>): number {
  const { round, turn } = turnInHand(state);
  return cycleIn(round, turn);
}

function enter({ state, route }: Here<'aim'>): Change {
  const { round, turn } = turnInHand(state);
  const { terrain, from, crowd } = lieOf(round, turn);
  const { help, rival } = playerAt(round, turn.seat);
  const { hole, cupRule } = terrain;
  const position = { hole, cupRule, from, crowd };
  const isStale = cupRule !== route.cupRule;
  return all(
    announceTurn(round, turn, `Aim ${route.aim.angle} degrees.`),
    revise('aim', { isCaddieAwaited: false }),
    isStale && revise('aim', { cupRule, best: undefined, ...NO_PLAN }),
    help === 'lots' && !route.isTouched && startJob('play', { type: 'safeLine', ...position }),
    rival
      ? !route.plan && startJob('play', { type: 'bestStroke', ...position })
      : (isStale || !route.best) && startJob('play', { type: 'caddieStroke', ...position }),
  );
}

const advise = ({ route }: Here<'aim'>, plan: Stroke): Change =>
  all(
    !route.plan && makeMove({ type: 'caddie' }),
    revise('aim', { plan, isTouched: true, isCaddieAwaited: false }),
    play(CHOOSE),
    say(`The caddie says: press ${plan.power}.`),
  );

function planForRival({ state }: Here<'aim'>, best: Stroke): MaybeChange {
  const { round, turn } = turnInHand(state);
  const { rival } = playerAt(round, turn.seat);
  const random = createRandom(round.seed, round.actions.length);
  const plan = rival && attempt(RIVAL_HANDS[rival], best, random);
  return revise('aim', { plan, countdown: RIVAL_WAITS_TICKS });
}

function hit(here: Here<'aim'>, angle: number, power: number, clock: number): Change {
  const tick = clockCycle(here) > 1 ? clock % CLOCK_CYCLE : 0;
  return strike({ type: 'stroke', angle, power, tick }, clock);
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

const steerTo = (aim: Aim): Change => revise('aim', { aim, isTouched: true, ...NO_PLAN });

/** Nobody can play a rival's stroke for it. */
const forPeople =
  <Detail>(handle: (here: Here<'aim'>, detail: Detail) => Change) =>
  (here: Here<'aim'>, detail: Detail): MaybeChange => {
    const { round, turn } = turnInHand(here.state);
    return !playerAt(round, turn.seat).rival && handle(here, detail);
  };

const viewOf = rememberLast(createAimView);

function drawAim(
  screen: Framebuffer,
  round: Round,
  turn: Turn,
  { aim, clock, isTouched, plan }: Route<'aim'>,
  isFresh: boolean,
): void {
  const advice = playerAt(round, turn.seat).rival ? undefined : plan;
  viewOf(round, turn)(screen, isFresh, { angle: aim.angle, clock, isTouched, advice });
}

export const drawTee = (screen: Framebuffer, round: Round, turn: Turn): void =>
  drawAim(screen, round, turn, aimRoute(round, turn, 0), true);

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
    caddie: forPeople((here) =>
      here.route.best ? advise(here, here.route.best) : revise('aim', { isCaddieAwaited: true }),
    ),
    strike: forPeople((here, { power }) => {
      const { aim, clock, plan } = here.route;
      return power === plan?.power
        ? revise('aim', { countdown: 0 })
        : hit(here, aim.angle, power, clock);
    }),
  },
  answers: {
    safeLine: ({ route }, angle) => !route.isTouched && revise('aim', { aim: aimAt(angle) }),
    bestStroke: planForRival,
    caddieStroke: (here, best) =>
      all(revise('aim', { best }), here.route.isCaddieAwaited && advise(here, best)),
  },
  draw(screen, { state, route }, isFresh) {
    const { round, turn } = turnInHand(state);
    drawAim(screen, round, turn, route, isFresh);
  },
};
