import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { GENERATORS, HoleSchema, SCENERIES } from '../../../../holes/hole.ts';
import { holeVersion } from '../../../../holes/version.ts';
import { createRandom } from '../../../../renderer/core/random.ts';
import { lookUp, ratedHole } from '../../../../renderer/minigolf/catalogue.ts';
import { PIECE_KINDS } from '../../../../renderer/minigolf/pieces/looks.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { CUP_IDEAS } from '../../../../renderer/minigolf/tour/ideas/strolls.ts';
import { itineraryOf, TOPICS } from '../../../../renderer/minigolf/tour/itinerary.ts';
import { faultIn } from '../../../../renderer/minigolf/tour/judge.ts';
import { PLACES } from '../../../../renderer/minigolf/tour/places.ts';
import { holeFor, sketchFor, spareFor } from '../../../../renderer/minigolf/tour/tour-hole.ts';
import { reportOn } from '../../../../scripts/bench/course-report.ts';
import { sized } from '../../../soak.ts';
import { lane } from '../holes.ts';

const setOf = (holes, read) => new Set(holes.flatMap(read));

describe('any tour, whichever of its sketches are kept', () => {
  const tours = Array.from({ length: sized(60, 1000) }, (_, seed) =>
    itineraryOf(seed).map((stop, index) => sketchFor(stop, createRandom(seed, index))),
  );

  test('has eighteen valid holes, with different names that fit the status row', () => {
    for (const holes of tours) {
      expect(setOf(holes, ({ name }) => name).size).toBe(18);
      expect(holes.filter((hole) => !v.is(HoleSchema, hole) || hole.name.length > 22)).toEqual([]);
    }
  });

  test('visits each scenery once, for three or four holes', () => {
    for (const holes of tours) {
      const stays = holes.map(({ scenery }) => `${scenery} `).join('');
      const visits = [...stays.matchAll(/(\w+ )\1{2,3}/g)].map(([, name]) => name.trim());
      expect(visits.toSorted()).toEqual(SCENERIES.filter((name) => name !== 'none').toSorted());
    }
  });

  test('uses every generator, further cups, and every piece but rails', () => {
    const wanted = new Set(PIECE_KINDS.filter((kind) => kind !== 'rail'));
    for (const holes of tours) {
      expect(setOf(holes, ({ pieces }) => pieces.map(({ kind }) => kind))).toEqual(wanted);
      expect(setOf(holes, ({ generator }) => generator)).toEqual(new Set(GENERATORS));
      expect(holes.some(({ cups }) => cups)).toBe(true);
    }
  });

  test('starts with three holes on which nothing moves', () => {
    for (const holes of tours)
      expect(
        holes.slice(0, 3).flatMap(({ pieces }) => pieces.filter(({ period }) => period)),
      ).toEqual([]);
  });

  test('starts with a hole of version 2, since an older game could not make the rest', () => {
    expect(setOf(tours, ([first]) => holeVersion(first))).toEqual(new Set([2]));
  });
});

test('the standards add up to two long holes, and to a child who holes out nine times in ten', () => {
  const standards = TOPICS.map(({ standard }) => standard);
  const shares = standards.reduce((sum, { childHoled }) => sum + childHoled, 0);
  expect(shares / 18).toBeGreaterThanOrEqual(0.9);
  expect(standards.filter(({ pars: [least] }) => least >= 4).length).toBe(2);
});

describe('the judge', () => {
  const ANY = { pars: [2, 7], childHoled: 0 };
  const walls = [
    { kind: 'block', box: [100, 16, 108, 110] },
    { kind: 'block', box: [200, 90, 208, 183] },
  ];

  test.for([
    ['unfair', lane([{ kind: 'water', box: [120, 16, 200, 183] }]), ANY],
    [
      'crowded',
      lane([{ kind: 'ornament', name: 'duck', at: [262, 100] }], { cup: [280, 100] }),
      ANY,
    ],
    ['aced', lane([], { cup: [280, 100] }), ANY],
    ['bare', lane(), ANY],
    ['par', lane(walls), { ...ANY, pars: [5, 7] }],
    ['tooHard', lane(walls), { ...ANY, childHoled: 1.1 }],
    [undefined, lane(walls), ANY],
  ])('finds the fault %s', ([fault, hole, standard]) => {
    expect(faultIn(hole, standard)).toBe(fault);
  });
});

test('a hole that it keeps has no fault by the course report, and the name that was promised', () => {
  const listing = lookUp('tour:7');
  const hole = ratedHole(listing, 1);
  expect(reportOn(terrainOf(hole, 'plain'), false, 10).faults).toEqual([]);
  expect(hole.name).toBe(listing.nameAt(1));
});

test('a hole whose own sketches all fail gets its spare', () => {
  const stop = itineraryOf(1).find(({ idea }) => CUP_IDEAS.includes(idea));
  let sketches = 0;
  const sketch = (kit) => (++sketches <= 12 ? lane() : stop.idea.sketch(kit));
  expect(holeFor({ ...stop, idea: { ...stop.idea, sketch } }, createRandom(1))).toEqual(
    spareFor(stop),
  );
});

const EVERY_STOP = TOPICS.flatMap(({ ideas, standard, home }) =>
  ideas.flatMap((idea) =>
    (home ? [home] : PLACES).flatMap((place) =>
      place.heroes.slice(0, idea.hasGiant ? undefined : 1).map((hero) => {
        const name = `${idea.noun} in ${place.scenery}, with ${hero}`;
        return { name, idea, standard, place, hero };
      }),
    ),
  ),
);

const FIRSTS = EVERY_STOP.filter(({ idea }) => idea.provenSeeds);
const LATER = EVERY_STOP.filter(({ idea }) => !idea.provenSeeds);
const sampled = (stops) =>
  sized(
    stops.filter((_, index) => index % 100 === 0),
    stops,
  );

test.for(sampled(FIRSTS))('the first hole $name has no fault', (stop) => {
  expect(faultIn(holeFor(stop, createRandom(0)), stop.standard)).toBeUndefined();
});

// So making a tour always ends, whatever its number.
test.for(sampled(LATER))('$name has a spare', (stop) => {
  expect(spareFor(stop)).toMatchObject({ scenery: stop.place.scenery });
});
