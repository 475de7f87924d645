import type { Point } from '../../../holes/shape.ts';
import type { Stamp } from '../../tandy/sprite-layer.ts';
import type { Happening, Step } from '../ball/ball.ts';
import type { Trace } from '../trace.ts';
import { ballStamp, rippleStamp, WHOLE_BALL } from './ball-sprites.ts';
import { between } from './between.ts';
import type { Upset } from './machinery/draw-machinery.ts';
import { TOUCH_TICKS, type Touch } from './machinery/touch.ts';

export type Cue = Happening | 'strike' | 'drop' | 'hop';

/** One tick of a stroke, as it is seen and heard. */
export type Beat = Upset & {
  readonly stamps: readonly Stamp[];
  readonly cue?: Cue | undefined;
};

const SLIDE_TICKS = 8;
const SINK_TICKS = 5;
const HOP_TICKS = 24;
const HOP_LENGTH = 70;
const BEAR_PACE = 2;

const times = (count: number, beat: (index: number) => Beat): Beat[] =>
  Array.from({ length: count }, (_, index) => beat(index));

const distance = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** In a pipe the ball runs small along the dotted line, so that the eye can follow it. */
function stampAt(tick: number, last: Step, next: Step | undefined): Stamp {
  if (last.happening !== 'pipeIn' || !next) return ballStamp([last.x, last.y]);
  const share = (tick - last.tick) / (next.tick - last.tick);
  return ballStamp(between([last.x, last.y], [next.x, next.y], share), WHOLE_BALL - 1);
}

function rolling({ from, steps, ticks }: Trace): Beat[] {
  let next = 0;
  return times(ticks + 1, (tick) => {
    let cue: Cue | undefined;
    for (let step = steps[next]; step && step.tick <= tick; step = steps[++next])
      cue = step.happening ?? cue;
    const last = steps[next - 1];
    return { stamps: [last ? stampAt(tick, last, steps[next]) : ballStamp(from)], cue };
  });
}

/** Lets bumpers and sand show that they were met, even after the ball has stopped rolling. */
function withTouches(beats: readonly Beat[], steps: readonly Step[]): Beat[] {
  const met = steps.flatMap(({ happening: kind, x, y, tick }) =>
    kind === 'bumper' || kind === 'sand' ? [{ kind, at: [x, y] as const, tick }] : [],
  );
  return beats.map((beat, now) => {
    const touches = met
      .map(({ kind, at, tick }): Touch => ({ kind, at, age: now - tick }))
      .filter(({ age }) => age >= 0 && age < TOUCH_TICKS);
    // The last beat may stay on the screen, so everything in it is at rest.
    return touches.length > 0 && now < beats.length - 1 ? { ...beat, touches } : beat;
  });
}

/** On the white cup the ball reads as black, so it shrinks away rather than sit there. */
const dropping = (from: Point, cup: Point): Beat[] => [
  ...times(SLIDE_TICKS, (tick) => ({
    stamps: [ballStamp(between(from, cup, (tick + 1) / SLIDE_TICKS))],
  })),
  ...times(WHOLE_BALL * SINK_TICKS, (tick) => ({
    stamps: [ballStamp(cup, WHOLE_BALL - 1 - Math.floor(tick / SINK_TICKS))],
    cue: tick === 0 ? 'drop' : undefined,
  })),
];

function hopping(from: Point, to: Point): Beat[] {
  const ticks = HOP_TICKS * Math.max(1, Math.ceil(distance(from, to) / HOP_LENGTH));
  return times(ticks, (tick) => {
    const [x, y] = between(from, to, (tick + 1) / ticks);
    const phase = (tick + 1) % HOP_TICKS;
    return {
      stamps: [ballStamp([x, y - Math.round((phase * (HOP_TICKS - phase)) / 9)])],
      cue: phase === 1 ? 'hop' : undefined,
    };
  });
}

const splashing = (at: Point): Beat[] =>
  times(40, (tick) => ({ stamps: [rippleStamp(at, 2 + (tick >> 2))] }));

function carrying(from: Point, to: Point): Beat[] {
  const out = Math.ceil(distance(from, to) / BEAR_PACE) + 10;
  const home = Math.ceil(out / 1.5);
  return times(out + home, (tick) => {
    const age = tick + 1;
    const at = between(from, to, Math.min(age / out, 1));
    const homeward = Math.max(age - out, 0) / home;
    return { stamps: [ballStamp(at)], errand: { from, to, at, age, homeward } };
  });
}

function beatsOf(trace: Trace, cup: Point, isHelpedIn: boolean): Beat[] {
  const { steps, outcome, from, end } = trace;
  const last = steps.at(-1);
  const stopped: Point = last ? [last.x, last.y] : from;
  const beats = rolling(trace);
  if (outcome === 'holed') return [...beats, ...dropping(stopped, cup)];
  if (outcome === 'returned') {
    if (last?.happening === 'snatch') beats.push(...carrying(stopped, from));
    else
      beats.push(...(last?.happening === 'splash' ? splashing(stopped) : hopping(stopped, from)));
  }
  return isHelpedIn
    ? [
        ...beats,
        ...times(20, () => ({ stamps: [ballStamp(end)] })),
        ...hopping(end, cup),
        ...dropping(cup, cup),
      ]
    : beats;
}

/** A stroke tick by tick. One that misses on the limit hops on into the cup, if `isHelpedIn`. */
export const showOf = (trace: Trace, cup: Point, isHelpedIn: boolean): Beat[] =>
  withTouches(beatsOf(trace, cup, isHelpedIn), trace.steps);
