import { doJobOnce, playersNamed, startRig } from '../app/rig.ts';
import { yardOf } from './fixtures.ts';

/** The game with a course of these holes, and with a mouse. */
export function withYard(holes, options = {}) {
  const jobs = [];
  const rig = startRig({
    players: playersNamed(['Ann']),
    opening: { courses: holes.length > 0 ? [{ id: 'yard', course: yardOf(...holes) }] : [] },
    work(job) {
      jobs.push(job.type);
      return doJobOnce(job);
    },
    ...options,
  });
  async function mouse(...events) {
    for (const [type, [x, y]] of events) rig.app.send({ type, x, y });
    await rig.settle();
  }
  return {
    ...rig,
    jobs,
    click: (at) => mouse(['click', at], ['release', at]),
    drag: (from, ...path) =>
      mouse(['click', from], ...path.map((at) => ['drag', at]), ['release', path.at(-1)]),
    drop: (bytes) => rig.drop('yard.json', bytes),
    /** Rests long enough for the hole to be checked. */
    checked: () => rig.wait(1000),
    draft: () => rig.saved.draft?.hole,
    courses: () => Object.values(rig.saved.courses ?? {}),
  };
}

export async function atCourse(...holes) {
  const rig = withYard(holes);
  await rig.choose('Make holes', 'Back Yard');
  return rig;
}

export async function editing(hole, options = {}) {
  const rig = withYard([hole], options);
  await rig.choose('Make holes', 'Back Yard', '1. ', 'Edit');
  return rig;
}
