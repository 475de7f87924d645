import { FOOT } from '../../../../renderer/ui/pictures/page.ts';
import { playersNamed } from '../../app/rig.ts';
import { placeOf } from '../../app/sight.ts';
import { resumed } from '../../clubhouse/round-rig.ts';
import { fresh } from '../../core/rounds.ts';

/** On the yard's first tee, at 40,100, with the cup straight to the right. */
export function onTee(names = ['Ann'], changes = {}, help = 'none') {
  const players = playersNamed(names, help).map((player) => ({ ...player, hasLearnt: true }));
  return resumed(fresh({ players, ...changes }), players);
}

export const top = (rig) => rig.app.state().routes.at(-1);
export const angleOf = (rig) => top(rig).aim.angle;
export const strokesIn = (rig) =>
  rig.app.state().round.actions.filter(({ type }) => type === 'stroke');

const DIGITS = [59, FOOT, 320, 200];
export const digitOn = (rig, digit) => placeOf(rig.pixels(), `${digit}`, DIGITS);

/** Through the gate, as a device sends them. */
export async function send(rig, ...intents) {
  for (const intent of intents) {
    rig.look();
    rig.gate.send(typeof intent === 'string' ? { type: intent } : intent);
    await rig.settle();
  }
}
