import { turnBetween } from '../../../../renderer/minigolf/angles.ts';
import { TRICK_SHOTS } from '../../../../renderer/minigolf/trick-shots/table.ts';
import { playersNamed, startRig } from '../../app/rig.ts';
import { angleOf, top } from '../screens/aim-rig.ts';

export const indexOf = (id) => TRICK_SHOTS.findIndex((shot) => shot.id === id);

export async function atPicker(options = {}) {
  const rig = startRig({ players: playersNamed(['Ann']), ...options });
  await rig.choose('Play mini golf', 'Practise', 'Trick shots');
  return rig;
}

export async function atTrickShot(index, options = {}) {
  const rig = await atPicker(options);
  await rig.press(...Array(index).fill('Tab'), 'Enter');
  return rig;
}

/** A degree at a time. */
export async function turnTo(rig, angle) {
  const turn = turnBetween(angleOf(rig), angle);
  for (let left = Math.abs(turn); left > 0; left--)
    rig.gate.send({ type: 'nudge', step: -Math.sign(turn) });
  await rig.settle();
}

/** Runs the clock through any wait for the moment, and then until the ball has stopped. */
export function roll(rig) {
  for (let tick = 0; top(rig).countdown !== undefined && tick < 1000; tick++) rig.tick();
  while (top(rig).name === 'trickStroke') rig.tick();
  return top(rig).name;
}
