import { COLUMNS, type Place, placeOf, pointOf } from '../cells.ts';
import { NO_ROUTE, routesToCup } from '../routes.ts';
import type { Stroke } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import { Fan } from './fan.ts';

/** Up to this many strokes every place is tried; past it, only the few nearest the cup. */
const EXACT_UP_TO = 3;
const BEAM = 48;
const MOST_STROKES = 30;

/** The shortest list of strokes found that holes the ball from the tee, if any was. */
export function fewestStrokes(terrain: Terrain): Stroke[] | undefined {
  const { distance } = routesToCup(terrain);
  const farOf = (place: Place): number => distance[place] ?? NO_ROUTE;
  const tee = placeOf(terrain.hole.tee);
  const arrivals = new Map<Place, { readonly from: Place; readonly stroke: Stroke }>();
  const wayTo = (place: Place): Stroke[] => {
    const arrival = arrivals.get(place);
    return arrival ? [...wayTo(arrival.from), arrival.stroke] : [];
  };

  let frontier = [tee];
  for (let strokes = 1; strokes <= MOST_STROKES; strokes++) {
    const reached: Place[] = [];
    for (const from of frontier.filter((place) => farOf(place) !== NO_ROUTE)) {
      const last = new Fan(terrain, pointOf(from)).find(({ x, y, outcome }, stroke) => {
        const place = y * COLUMNS + x;
        if (outcome === 'rest' && place !== tee && !arrivals.has(place)) {
          arrivals.set(place, { from, stroke });
          reached.push(place);
        }
        return outcome === 'holed';
      });
      if (last) return [...wayTo(from), last];
    }
    reached.sort((a, b) => farOf(a) - farOf(b));
    frontier = strokes < EXACT_UP_TO ? reached : reached.slice(0, BEAM);
  }
  return undefined;
}
