import { CLOCK_CYCLE } from '../../../holes/hole.ts';
import { announceTurn, makeMove, strike } from '../../clubhouse/round/flow.ts';
import { inRound } from '../../clubhouse/round/in-round.ts';
import { createRandom } from '../../core/random.ts';
import { playerAt, type Round, type Turn } from '../../core/round.ts';
import type { Game } from '../../ui/game.ts';
import type { Screen } from '../../ui/screen.ts';
import { CHOOSE } from '../../ui/sounds.ts';
import { cycleOf } from '../machinery.ts';
import { createAimView } from '../pictures/aim-view.ts';
import { lieOf } from '../referee.ts';
import { wayToCup } from '../routes.ts';
import { RIVAL_HANDS } from '../solver/golfers.ts';
import { attempt } from '../solver/hand.ts';
import type { Stroke } from '../stroke.ts';
import { createAim } from './aim.ts';

const SWING_A_TICK = 4;
/** A rival takes a breath once it has its line, so that people can see it. */
const RIVAL_BREATH = 30;

export function aimScreen(game: Game, round: Round, turn: Turn, startClock: number): Screen {
  const { terrain, from } = lieOf(round, turn);
  const { help, rival } = playerAt(round, turn.seat);
  const position = { hole: terrain.hole, cupRule: terrain.cupRule, from };
  const cycle = cycleOf(terrain.hole);
  const aim = createAim(wayToCup(terrain, from, 45), game.held);
  const view = createAimView(round, turn);
  let clock = startClock;
  let isTouched = false;
  /** Asked for at once, so that the caddie has the answer ready. */
  let best: Promise<Stroke> | undefined;
  /** The stroke that the caddie or a rival has in mind. The arrow swings to it by itself. */
  let plan: Stroke | undefined;
  /** Once set, the plan is struck as soon after this many ticks on its line as its moment comes. */
  let breath: number | undefined;

  function hit(power: number): void {
    const tick = cycle > 1 ? clock % CLOCK_CYCLE : 0;
    strike(game, turn, { type: 'stroke', angle: aim.angle, power, tick }, clock);
  }

  function think(): Promise<Stroke> {
    best ??= game.workshop.run({ type: rival ? 'bestStroke' : 'caddieStroke', ...position });
    return best;
  }

  function callCaddie(): void {
    game.whenReady(think(), (stroke) => {
      if (!plan) makeMove(game, { type: 'caddie' });
      plan = stroke;
      isTouched = true;
      game.play(CHOOSE);
      game.ports.announce(`The caddie says: press ${stroke.power}.`);
    });
  }

  function followPlan({ angle, power, tick }: Stroke): void {
    aim.swing(angle, SWING_A_TICK);
    if (aim.angle === angle && breath !== undefined && breath-- <= 0 && clock % cycle === tick)
      hit(power);
  }

  return inRound(game, {
    aiming: turn,
    enter() {
      announceTurn(game, round, turn, `Aim ${aim.angle} degrees.`);
      if (help === 'lots') {
        game.whenReady(game.workshop.run({ type: 'safeLine', ...position }), (line) => {
          if (!isTouched) aim.angle = line;
        });
      }
      game.whenReady(think(), (stroke) => {
        if (!rival || plan) return;
        plan = attempt(RIVAL_HANDS[rival], stroke, createRandom(round.seed, round.actions.length));
        breath = RIVAL_BREATH;
      });
    },
    isMoving: () =>
      cycle > 1 ||
      aim.isTurning() ||
      breath !== undefined ||
      (plan !== undefined && plan.angle !== aim.angle),
    tick() {
      clock++;
      aim.tick();
      if (plan) followPlan(plan);
    },
    press(key) {
      if (rival) return;
      if (key.name === 'c') callCaddie();
      else if (key.name === plan?.power) breath = 0;
      else if (typeof key.name === 'number') hit(key.name);
      else if (aim.press(key)) [plan, breath, isTouched] = [undefined, undefined, true];
    },
    draw: (screen, isFresh) =>
      view(screen, isFresh, {
        angle: aim.angle,
        clock,
        isTouched,
        advice: rival ? undefined : plan,
      }),
  });
}
