import { CLOCK_CYCLE } from '../../../holes/hole.ts';
import { judgeTake, type Take } from '../../core/referee.ts';
import { counted } from '../../core/wording.ts';
import { statusOf } from '../../ui/pictures/status.ts';
import type { Film } from '../../ui/sport.ts';
import { looksAt, soundOf } from '../happenings.ts';
import { lieOf, MINIGOLF } from '../referee.ts';
import type { Trace } from '../trace.ts';
import { arrowStamps, ballStamp } from './ball-sprites.ts';
import { createHoleView, type Painter } from './hole-view.ts';
import { statusPainter } from './status.ts';
import { showOf } from './stroke-show.ts';

const LEAD_IN = 40;

function reportOn({ outcome, steps, end }: Trace, [cupX, cupY]: readonly [number, number]): string {
  if (outcome === 'holed') return 'In the cup.';
  if (outcome === 'returned') return looksAt(steps.at(-1))?.report ?? 'The ball comes back.';
  return `${counted(Math.round(Math.hypot(end[0] - cupX, end[1] - cupY)), 'pixel')} from the cup.`;
}

export function minigolfFilm(take: Take): Film {
  const { round, turn } = take;
  const { path: traced, strokes, ending } = judgeTake(MINIGOLF, take);
  const { stroke, from } = traced;
  const { terrain } = lieOf(round, turn);
  const aim = { stamps: [ballStamp(from), ...arrowStamps(from, stroke.angle)] };
  const beats = showOf(traced, terrain.hole.cup, ending === 'helpedIn');
  const view = createHoleView(terrain, round.firstHole + turn.hole);
  const status = statusOf(round, turn, round.house.limit);
  const rowsFor = (count: number): Painter =>
    statusPainter({ ...status, strokes: count }, stroke.power);
  const [before, during, after] = [
    rowsFor(turn.strokes),
    rowsFor(turn.strokes + 1),
    rowsFor(strokes),
  ];

  return {
    struckAt: LEAD_IN,
    length: LEAD_IN + beats.length,
    ending,
    report: reportOn(traced, terrain.hole.cup),
    draw(screen, isFresh, tick) {
      const rolled = tick - LEAD_IN;
      view(screen, isFresh, {
        ...(beats[Math.min(rolled, beats.length - 1)] ?? aim),
        clock: CLOCK_CYCLE + stroke.tick + rolled,
        status: rolled < 0 ? before : rolled > traced.ticks ? after : during,
      });
    },
    soundAt(tick) {
      return soundOf(tick === LEAD_IN ? 'strike' : beats[tick - LEAD_IN]?.cue);
    },
  };
}
