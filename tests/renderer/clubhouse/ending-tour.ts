import { startRig } from '../app/rig.ts';
import { fresh, played, SINK, TAP } from '../core/rounds.ts';

/** One hole: the last to play finds the water, and then the cup, after the others' holes in one. */
export async function tourEnding(players, onPicture) {
  const { course } = fresh();
  const start = fresh({
    players,
    source: 'classic',
    course: { ...course, holes: course.holes.slice(0, 1) },
  });
  const round = played(
    start,
    ...players.slice(1).flatMap((_, seat) => [...Array(seat % 4).fill(TAP), SINK]),
  );
  const rig = startRig({ players, opening: { unfinished: [round] } });
  const look = (name, ticks = 0) => {
    rig.tick(ticks);
    onPicture(name, rig.pixels);
  };
  await rig.press('Enter');
  rig.app.send({ type: 'aimAt', angle: 90 });
  await rig.press('3');
  look('wincing at a splash', 45);
  await rig.until(/to play/);
  await rig.holeOut();
  look('result with stars', 90);
  await rig.press('Space');
  look('last scoreboard');
  await rig.press('Space');
  look('drum roll', 70);
  await rig.press('Space');
  look('podium with confetti', 60);
  await rig.press('Space');
  look('stroke of the round', 10);
  look('stroke of the round, rolling', 130);
}
