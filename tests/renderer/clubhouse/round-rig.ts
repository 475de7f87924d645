import { scorecardOf } from '../../../renderer/core/scorecard.ts';
import { playersNamed, startRig } from '../app/rig.ts';

export const PAIR = playersNamed(['Ann', 'Ben']);

/** Presses Continue. */
export async function resumed(round, players = PAIR, options = {}) {
  const rig = startRig({ players, opening: { unfinished: [round] }, ...options });
  await rig.press('Enter');
  return rig;
}

export async function fromPause(rig, ...labels) {
  await rig.press('Escape');
  await rig.choose(...labels);
}

/** The labels of the menu that is showing, from the one after the cursor's. */
export async function labelsOf(rig) {
  const labels = [];
  for (;;) {
    await rig.press('Tab');
    const [label] = rig.said().split(', ');
    if (labels.includes(label)) return labels;
    labels.push(label);
  }
}

export const cardIn = (rig) => scorecardOf(rig.app.state().round);
export const namesOn = (rig) => cardIn(rig).players.map(({ name }) => name);
