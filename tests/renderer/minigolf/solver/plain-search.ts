// Small holes, and a search of them that takes no short cut and believes nothing that a piece declares.
import { between, createRandom, pick, shuffled } from '../../../../renderer/core/random.ts';
import { strike } from '../../../../renderer/minigolf/ball/ball.ts';
import { endRoll, move } from '../../../../renderer/minigolf/ball/roll.ts';
import { canRollOver, placeOf, pointOf } from '../../../../renderer/minigolf/cells.ts';
import { cycleOf, isMovingPiece } from '../../../../renderer/minigolf/machinery.ts';
import { PIECE_KINDS } from '../../../../renderer/minigolf/pieces/looks.ts';
import { caddieStroke } from '../../../../renderer/minigolf/solver/best-stroke.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { land } from '../../../../renderer/minigolf/trace.ts';
import { anyPiece, restingPoints } from '../holes.ts';

/** The last three come round together less often than the twelve usual moments cover. */
const PERIODS = [
  [1, 2, 3, 4, 6, 12],
  [2, 5, 10],
  [4, 8],
  [3, 9],
  [3, 5],
  [4, 5],
  [3, 8],
];

function sketch(random, periodSets) {
  const [width, height] = [between(random, 30, 80), between(random, 12, 30)];
  const anyPoint = () => [100 + between(random, 0, width), 80 + between(random, 0, height)];
  function anyBox(least, most) {
    const [x, y] = anyPoint();
    const [across, down] = [between(random, least, most), between(random, least, most)];
    const corners = random() < 0.3 ? [between(random, 2, 8)] : [];
    return [x - (across >> 1), y - (down >> 1), x + (across >> 1), y + (down >> 1), ...corners];
  }
  const periods = pick(random, periodSets);
  const count = random() < 0.2 ? PIECE_KINDS.length : between(random, 3, 9);
  const pieces = shuffled(random, PIECE_KINDS)
    .slice(0, count)
    .map((kind) => anyPiece(random, kind, () => anyBox(2, 24)))
    .map((piece) =>
      isMovingPiece(piece)
        ? { ...piece, period: pick(random, periods), phase: between(random, 0, 11) }
        : piece,
    );
  // Water right across the lane makes islands, which is where proofs go wrong.
  const moats = Array.from({ length: between(random, 0, 2) }, () => {
    const [x] = anyPoint();
    return { kind: 'water', box: [x, 60, x + between(random, 0, 12), 130] };
  });
  const hole = {
    name: 'Small',
    par: 99,
    tee: anyPoint(),
    cup: anyPoint(),
    ...(random() < 0.2 && { cups: [anyPoint()] }),
    field: [[100, 80, 100 + width, 80 + height], ...(random() < 0.5 ? [anyBox(8, 16)] : [])],
    pieces: [...moats, ...pieces],
  };
  return terrainOf(hole, pick(random, ['plain', 'lipOut']), pick(random, ['axial', 'smooth']));
}

/** At most 300 resting places and periods of at most 12 ticks, with the tee and a cup on the floor. */
export function smallTerrain(seed, mostPlaces = 300, periodSets = PERIODS) {
  const random = createRandom(seed);
  for (;;) {
    const terrain = sketch(random, periodSets);
    const { tee, cup } = terrain.hole;
    if (![tee, cup].every((at) => canRollOver(terrain.cells[placeOf(at)]))) continue;
    const places = restingPoints(terrain).length;
    if (places >= 10 && places < mostPlaces) return terrain;
  }
}

const HOLED = -1;

/** Where each angle, digit and tick leaves the ball, rolled a pixel at a time. */
function* landingsFrom(terrain, place) {
  const from = pointOf(place);
  const { map } = terrain;
  const cycle = cycleOf(terrain.hole);
  for (let power = 1; power <= 9; power++)
    for (let tick = 0; tick < cycle; tick++)
      for (let angle = 0; angle < 360; angle++) {
        const ball = strike(from, { angle, power, tick });
        while (ball.movesLeft > 0) move(map, ball);
        endRoll(terrain, ball, from);
        yield ball.outcome === 'holed' ? HOLED : placeOf([ball.x, ball.y]);
      }
}

export function plainSearch(terrain) {
  const tee = placeOf(terrain.hole.tee);
  const live = new Set([HOLED]);
  const ends = new Map();
  const endsOf = (place) =>
    ends.get(place) ?? ends.set(place, new Set(landingsFrom(terrain, place))).get(place);

  /** Follows every stroke, on and on, until one comes to the cup or to a place known to lead there. */
  function canBeHoledFrom(start) {
    const found = new Set([start]);
    for (const place of found) {
      const seen = new Set();
      for (const end of ends.get(place) ?? landingsFrom(terrain, place)) {
        if (live.has(end)) return Boolean(live.add(start));
        seen.add(end);
        found.add(end);
      }
      ends.set(place, seen);
    }
    return false;
  }

  if (!canBeHoledFrom(tee)) return { canBeHoled: false, isFair: false };
  // Where no place at all is dead, it does not matter which of them the ball can get to.
  const everywhere = restingPoints(terrain).map(placeOf);
  const reached = new Set([tee]);
  const hasDead = !everywhere.every(canBeHoledFrom);
  for (const place of hasDead ? reached : []) {
    const fresh = [...endsOf(place)].filter((end) => end !== HOLED && !reached.has(end));
    if (!fresh.every(canBeHoledFrom)) return { canBeHoled: true, isFair: false };
    for (const end of fresh) reached.add(end);
  }
  return { canBeHoled: true, isFair: true };
}

/** The caddie's strokes, struck as meant, until the ball drops or lies where it has lain before. */
export function followCaddie(terrain, from = terrain.hole.tee) {
  const strokes = [];
  for (const lain = new Set(); !lain.has(`${from}`); ) {
    lain.add(`${from}`);
    const stroke = caddieStroke(terrain, from);
    const { x, y, outcome } = land(terrain, from, stroke);
    from = [x, y];
    strokes.push({ ...stroke, outcome, end: from });
    if (outcome === 'holed') break;
  }
  return strokes;
}
