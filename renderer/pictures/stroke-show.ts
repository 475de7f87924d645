import type { Point } from '../../holes/shape.ts';
import type { Happening } from '../minigolf/ball/ball.ts';
import type { Trace } from '../minigolf/trace.ts';
import type { Stamp } from '../tandy/sprite-layer.ts';
import { ballStamp, rippleStamp, WHOLE_BALL } from './ball-sprites.ts';

export type Cue = Happening | 'strike' | 'drop' | 'hop';

/** One tick of a stroke, as it is seen and heard. */
export type Beat = {
  readonly stamps: readonly Stamp[];
  readonly cue?: Cue | undefined;
  /** Set while a bear has left his beat: where he took the ball, and where he is now. */
  readonly errand?: { readonly from: Point; readonly at: Point };
};

const SLIDE_TICKS = 8;
const SINK_TICKS = 5;
const HOP_TICKS = 24;
const HOP_LENGTH = 70;
const BEAR_PACE = 2;

const times = (count: number, beat: (index: number) => Beat): Beat[] =>
  Array.from({ length: count }, (_, index) => beat(index));

const between = (from: Point, to: Point, share: number): Point => [
  Math.round(from[0] + (to[0] - from[0]) * share),
  Math.round(from[1] + (to[1] - from[1]) * share),
];

const distance = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

function rolling({ from, steps, ticks }: Trace): Beat[] {
  let next = 0;
  let at = from;
  let isInPipe = false;
  return times(ticks + 1, (tick) => {
    let cue: Cue | undefined;
    for (let step = steps[next]; step && step.tick <= tick; step = steps[++next]) {
      at = [step.x, step.y];
      isInPipe = step.happening === 'pipeIn';
      cue = step.happening ?? cue;
    }
    return { stamps: isInPipe ? [] : [ballStamp(at)], cue };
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
  const ticks = Math.ceil(distance(from, to) / BEAR_PACE) + 10;
  const beat = (share: number, holds: boolean): Beat => {
    const at = between(from, to, share);
    return { stamps: [ballStamp(holds ? at : to)], errand: { from, at } };
  };
  return [
    ...times(ticks, (tick) => beat(tick / ticks, true)),
    ...times(ticks >> 1, (tick) => beat(1 - tick / (ticks >> 1), false)),
  ];
}

/** A stroke tick by tick. One that misses on the limit hops on into the cup, if `isHelpedIn`. */
export function showOf(trace: Trace, cup: Point, isHelpedIn: boolean): Beat[] {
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
