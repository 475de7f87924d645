import type { Point } from '../../../holes/shape.ts';
import { distanceBetween, partWay } from '../../../holes/shape.ts';
import type { Stamp } from '../../tandy/sprite-layer.ts';
import type { Step } from '../ball/ball.ts';
import { looksAt } from '../happenings.ts';
import type { Trace } from '../trace.ts';
import { ballStamp, WHOLE_BALL } from './ball-sprites.ts';
import { type Beat, beatsFor, type Touch } from './beat.ts';

const SLIDE_TICKS = 8;
const SINK_TICKS = 5;
const HOP_TICKS = 24;
const HOP_LENGTH = 70;

function stampAt(tick: number, last: Step, next: Step | undefined): Stamp {
  const travel = looksAt(last)?.travel;
  if (!travel || !next) return ballStamp([last.x, last.y]);
  return travel([last.x, last.y], [next.x, next.y], (tick - last.tick) / (next.tick - last.tick));
}

function rolling({ from, steps, ticks }: Trace): Beat[] {
  let next = 0;
  return beatsFor(ticks + 1, (tick) => {
    let cue: string | undefined;
    for (let step = steps[next]; step && step.tick <= tick; step = steps[++next])
      cue = step.happening ?? cue;
    const last = steps[next - 1];
    return { stamps: [last ? stampAt(tick, last, steps[next]) : ballStamp(from)], cue };
  });
}

/** Lets pieces show that they were met, even after the ball has stopped rolling. */
function withTouches(beats: readonly Beat[], { steps, from }: Trace): Beat[] {
  const shown = steps.filter((step) => looksAt(step)?.showsFor);
  return beats.map((beat, now) => {
    const touches = shown.flatMap((step): Touch[] => {
      const { happening = '', x, y, tick } = step;
      const age = now - tick;
      const isShowing = age >= 0 && age < (looksAt(step)?.showsFor ?? 0);
      return isShowing ? [{ happening, at: [x, y], age, struckFrom: from }] : [];
    });
    // The last beat may stay on the screen, so everything in it is at rest.
    if (touches.length === 0 || now === beats.length - 1) return beat;
    return { ...beat, touches: [...(beat.touches ?? []), ...touches] };
  });
}

/** Drawn by XOR, the ball is black on the white cup, so it shrinks away rather than sit there. */
const dropping = (from: Point, cup: Point): Beat[] => [
  ...beatsFor(SLIDE_TICKS, (tick) => ({
    stamps: [ballStamp(partWay(from, cup, (tick + 1) / SLIDE_TICKS))],
  })),
  ...beatsFor(WHOLE_BALL * SINK_TICKS, (tick) => ({
    stamps: [ballStamp(cup, WHOLE_BALL - 1 - Math.floor(tick / SINK_TICKS))],
    cue: tick === 0 ? 'drop' : undefined,
  })),
];

function hopping(from: Point, to: Point): Beat[] {
  const ticks = HOP_TICKS * Math.max(1, Math.ceil(distanceBetween(from, to) / HOP_LENGTH));
  return beatsFor(ticks, (tick) => {
    const [x, y] = partWay(from, to, (tick + 1) / ticks);
    const phase = (tick + 1) % HOP_TICKS;
    return {
      stamps: [ballStamp([x, y - Math.round((phase * (HOP_TICKS - phase)) / 9)])],
      cue: phase === 1 ? 'hop' : undefined,
    };
  });
}

function beatsOf(trace: Trace, cup: Point, isHelpedIn: boolean): Beat[] {
  const { steps, outcome, from, end } = trace;
  const last = steps.at(-1);
  const stopped: Point = last ? [last.x, last.y] : from;
  const beats = rolling(trace);
  if (outcome === 'holed') return [...beats, ...dropping(stopped, cup)];
  if (outcome === 'returned') beats.push(...(looksAt(last)?.giveBack ?? hopping)(stopped, from));
  return isHelpedIn
    ? [
        ...beats,
        ...beatsFor(20, () => ({ stamps: [ballStamp(end)] })),
        ...hopping(end, cup),
        ...dropping(cup, cup),
      ]
    : beats;
}

/** A stroke tick by tick. One that misses on the limit hops on into the cup, if `isHelpedIn`. */
export const showOf = (trace: Trace, cup: Point, isHelpedIn: boolean): Beat[] =>
  withTouches(beatsOf(trace, cup, isHelpedIn), trace);
