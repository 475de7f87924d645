import { announceTurn, strike } from '../../clubhouse/round/flow.ts';
import { inRound } from '../../clubhouse/round/in-round.ts';
import { createRandom } from '../../core/random.ts';
import { playerAt, type Round, type Turn } from '../../core/round.ts';
import type { Game } from '../../ui/game.ts';
import { cycle } from '../../ui/menus/item.ts';
import type { Screen } from '../../ui/screen.ts';
import { CHOOSE, MOVE } from '../../ui/sounds.ts';
import { backswingOf } from '../pictures/film.ts';
import { createBigGolfView } from '../pictures/view.ts';
import { headingTo, wrapHeading } from '../rules/geometry.ts';
import { type Swing, swingFor } from '../rules/golfer.ts';
import { pinOf } from '../rules/layout.ts';
import { metresToPin } from '../rules/lie.ts';
import { powerAt, stepAfter } from '../rules/power-bar.ts';
import { fittingClub, reachFrom } from '../rules/reach.ts';
import { lieOf } from '../rules/referee.ts';
import { clubNotice, clubUsed, STAGES } from '../rules/shot.ts';
import { barTick } from '../sounds.ts';
import { CLUB_NAMES, inMetres, lieName, NOTICES } from '../wording.ts';
import { type Address, steered } from './shot-steps.ts';

/** A rival lingers over each step, so that people can follow. */
const RIVAL_STEP_TICKS = 30;

/** Club, direction and power, on one button. */
export function shotScreen(game: Game, round: Round, turn: Turn): Screen {
  const lie = lieOf(round, turn);
  const { help, rival } = playerAt(round, turn.seat);
  const view = createBigGolfView(round, turn);
  const swing = rival && swingFor(lie, rival, createRandom(round.seed, round.actions.length));
  let address: Address = {
    stage: 'club',
    club: swing?.club ?? fittingClub(lie),
    heading: headingTo(lie.from, pinOf(lie.hole)),
    ticks: 0,
  };

  const barStep = (): number => (address.stage === 'power' ? stepAfter(address.ticks, help) : 0);

  function notice(): string | undefined {
    const rule = clubNotice(lie, address.club);
    return rule && NOTICES[rule];
  }

  function describe(): string {
    const { stage, club, heading } = address;
    if (stage === 'club')
      return `${CLUB_NAMES[club]}, reach ${inMetres(reachFrom(lie, clubUsed(lie, club)))}. ${notice() ?? ''}`.trim();
    return stage === 'aim' ? `Aim ${heading} degrees.` : 'Power. Space stops the bar.';
  }

  function change(next: Address): void {
    if (next === address) return;
    game.play(next.stage === address.stage ? MOVE : CHOOSE);
    address = next;
    game.ports.announce(describe());
  }

  const stepBy = (steps: number): void =>
    change({ ...address, stage: cycle(STAGES, address.stage, steps), ticks: 0 });

  function pressButton(): void {
    const { stage, club, heading } = address;
    if (stage === 'power')
      strike(game, turn, { type: 'stroke', club, heading, power: powerAt(barStep()) }, 0);
    else stepBy(1);
  }

  function playRival({ heading, step }: Swing): void {
    const turnLeft = wrapHeading(heading - address.heading + 180) - 180;
    if (address.stage === 'aim' && turnLeft !== 0)
      address = {
        ...address,
        heading: wrapHeading(address.heading + Math.sign(turnLeft)),
        ticks: 0,
      };
    else if (address.stage === 'power' ? barStep() === step : address.ticks >= RIVAL_STEP_TICKS)
      pressButton();
  }

  return inRound(game, {
    aiming: turn,
    enter: () =>
      announceTurn(
        game,
        round,
        turn,
        `${lieName(lie)}, ${inMetres(metresToPin(lie))} to the pin. Wind ${lie.wind.strength}, towards ${lie.wind.heading} degrees. ${describe()}`,
      ),
    dismiss: () => rival || pressButton(),
    stepBack() {
      const canStepBack = !rival && address.stage !== 'club';
      if (canStepBack) stepBy(-1);
      return canStepBack;
    },
    press: (key) => rival || change(steered(address, key)),
    isMoving: () => address.stage === 'power' || swing !== undefined,
    tick() {
      const before = barStep();
      address = { ...address, ticks: address.ticks + 1 };
      if (barStep() !== before) game.play(barTick(barStep()));
      if (swing) playRival(swing);
    },
    draw(screen) {
      const { stage, heading } = address;
      const club = stage === 'club' ? address.club : clubUsed(lie, address.club);
      const ball = { spot: lie.from, height: 0 };
      view(screen, {
        club,
        heading,
        stage,
        barStep: barStep(),
        swing: backswingOf(barStep(), club === 'PT'),
        strokes: turn.strokes,
        ball,
        trail: [],
        notice: notice(),
      });
    },
  });
}
