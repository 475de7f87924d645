import { CLASSIC } from '../../../../holes/classic.ts';
import { resumed } from '../../clubhouse/round-rig.ts';
import { fresh, PICK_UP, played, TAP } from '../../core/rounds.ts';
import { send } from './aim-rig.ts';

/** The aim screen as the main tour does not see it: by the stroke, by other devices, in practice. */
export async function tourTheGreen(players, onPicture) {
  const moves = [TAP, PICK_UP, { ...TAP, angle: 330, power: 3 }].slice(0, players.length);
  for (const mode of ['together', 'knocks', 'team']) {
    const round = played(
      fresh({ players, mode }),
      ...moves.filter((move) => mode !== 'team' || move !== PICK_UP),
    );
    const rig = await resumed(round, players);
    onPicture(`${mode} hand-over`, rig.pixels);
  }

  // It has no scenery to spare for the lesson.
  const course = { ...CLASSIC, holes: CLASSIC.holes.slice(6, 7) };
  const practice = fresh({ course, players: players.slice(0, 1), practice: true });
  const rig = await resumed(practice, players);
  for (const device of ['pad', 'pointer', 'keys']) {
    await send(rig, { type: 'useDevice', device });
    onPicture(`lesson for ${device}`, rig.pixels);
  }
  await rig.press('p', 'ArrowLeft');
  onPicture('ball in hand', rig.pixels);
}
