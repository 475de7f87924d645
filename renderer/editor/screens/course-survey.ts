import type { Hole } from '../../../holes/hole.ts';
import { courseCupRule } from '../../minigolf/terrain.ts';
import type { Game } from '../../ui/game.ts';
import { withHole, withinLimits, withPar } from '../edits/course-edits.ts';
import type { Findings } from '../edits/inspect.ts';
import { createInspector, isComplete } from './inspector.ts';
import { courseById, keepCourse } from './own-courses.ts';

/** Goes through a course's holes while its page is in sight, and gives a par to any without one. */
export type CourseSurvey = {
  start(): void;
  stop(): void;
  findingsOf(hole: Hole): Findings;
};

// An edited hole is a new object, and so is each hole of a course whose lip-outs have changed.
const known = new WeakMap<Hole, Findings>();

const findingsOf = (hole: Hole): Findings => ({ ...known.get(hole), par: hole.par });

export function surveyCourse(game: Game, id: string): CourseSurvey {
  const inspector = createInspector(game.ports);

  function note(hole: Hole, findings: Findings): void {
    const course = courseById(game, id);
    const index = course?.holes.indexOf(hole) ?? -1;
    known.set(hole, findings);
    if (!course || index < 0 || hole.par !== undefined || findings.par === undefined) return;
    const rated = withPar(hole, findings.par);
    const changed = withHole(course, index, rated);
    known.set(rated, findings);
    if (withinLimits(changed).ok) keepCourse(game, id, changed);
  }

  function start(): void {
    const course = courseById(game, id);
    const waiting = course?.holes.filter((hole) => !known.has(hole)) ?? [];
    const hole = waiting.find(({ par }) => par === undefined) ?? waiting[0];
    if (!course || !hole) return;
    inspector.inspect(hole, courseCupRule(course), (findings) => {
      if (!isComplete(findings)) return;
      note(hole, findings);
      start();
    });
  }

  return { start, stop: inspector.stop, findingsOf };
}
