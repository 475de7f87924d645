import { turnBetween } from '../../../renderer/big-golf/rules/geometry.ts';
import { headingToPin } from '../../../renderer/big-golf/rules/lie.ts';
import { stepFor, TICKS_A_STEP } from '../../../renderer/big-golf/rules/power-bar.ts';
import { fittingClub, fittingPower } from '../../../renderer/big-golf/rules/reach.ts';
import { lieOf } from '../../../renderer/big-golf/rules/referee.ts';

// `press` stands for the device. It is given Space or an arrow, by the key's name.

export const top = (rig) => rig.app.state().routes.at(-1);

function lieIn(rig) {
  const { round } = rig.app.state();
  return lieOf(round, round.turn);
}

/** From the aim: starts the bar, and stops it where it suits the club. */
export async function swing(rig, press = rig.press) {
  const power = fittingPower(lieIn(rig), top(rig).club);
  await press('Space');
  rig.tick(stepFor(power) * TICKS_A_STEP.none);
  await press('Space');
}

/** Finds a fitting club and the pin with the arrows, and swings. */
export async function chooseAndSwing(rig, press = rig.press, hasQuarterTurns = true) {
  const lie = lieIn(rig);
  while (top(rig).club !== fittingClub(lie)) await press('ArrowRight');
  await press('Space');
  for (;;) {
    const turn = turnBetween(top(rig).heading, headingToPin(lie));
    if (Math.abs(turn) <= 2) return swing(rig, press);
    const [left, right] =
      hasQuarterTurns && Math.abs(turn) > 45 ? ['Up', 'Down'] : ['Left', 'Right'];
    await press(`Arrow${turn < 0 ? left : right}`);
  }
}

/** Takes each person's shot with `play`, and Space for all else, as far as the card. */
export async function playToCard(rig, play) {
  while (top(rig).name !== 'card') {
    const { name, swing: isRival } = top(rig);
    if (name === 'shot' && !isRival) await play(rig);
    else if (name === 'shot' || name === 'stroke') rig.tick();
    else await rig.press('Space');
  }
}
