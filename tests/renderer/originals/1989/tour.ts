import { startRig } from '../../app/rig.ts';
import { fromPause } from '../../clubhouse/round-rig.ts';
import { answer, holeOut, ticksToLeave } from './rig.ts';

/** The first name is a guest's. Everybody plays alike, so all share the lowest score. */
export async function tour1989(players, onPicture) {
  const names = players.map(({ name }) => name);
  const rig = startRig({ players: players.slice(1) });
  const look = (name) => onPicture(`1989 ${name}`, rig.pixels);
  await rig.choose('The 1989 game');
  look('opening');
  await rig.choose('Play');
  look('how many');
  await answer(rig, `${names.length}`, ...names.slice(0, -1), 'A name that is far too long');
  await rig.clickAt(160, 100);
  look('name refused');
  await answer(rig, names.at(-1));
  look('tee');
  await rig.press('h');
  look('keys');
  await rig.press('h');
  for (const _ of names) {
    await holeOut(rig);
    look('in the cup');
    ticksToLeave(rig);
  }
  look('totals');
  await fromPause(rig, 'Finish here', 'Finish');
  look('winner');
  await rig.press('Space');
  look('card');
  await rig.press('Backspace');
  await rig.choose('Go back');
  await rig.wait(5000);
  await rig.press('Space');
  await fromPause(rig, 'Pick up');
  look('pick up');
  await rig.choose('Pick up');
  look('picked up');
}
