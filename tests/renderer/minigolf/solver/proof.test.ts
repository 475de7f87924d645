import { describe, expect, test } from 'vitest';
import { pointOf } from '../../../../renderer/minigolf/cells.ts';
import { explainFlaw } from '../../../../renderer/minigolf/explain-flaw.ts';
import { checkHole } from '../../../../renderer/minigolf/solver/check-hole.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { land } from '../../../../renderer/minigolf/trace.ts';
import { sized } from '../../../soak.ts';
import { block, lane } from '../holes.ts';

const check = (hole) => checkHole(terrainOf(hole, 'plain'));

function outcomesOf(hole, strokes) {
  let from = hole.tee;
  return strokes.map((stroke) => {
    const { x, y, outcome } = land(terrainOf(hole, 'plain'), from, stroke);
    from = [x, y];
    return outcome;
  });
}

describe('the proof', () => {
  test('passes an open lane, with a solution that holes the ball', () => {
    const { flaw, deadSpots, solution, par } = check(lane());
    expect([flaw, deadSpots.length, par]).toEqual([undefined, 0, 2]);
    expect(outcomesOf(lane(), solution)).toEqual(['holed']);
  });

  test.for([
    ['a walled-off cup', [block(200, 50, 200, 150)], /cut off/, [290, 60]],
    [
      'a gap too narrow for the ball',
      [block(200, 50, 205, 97), block(200, 102, 205, 150)],
      /wide enough/,
      [290, 60],
    ],
    ['a tee inside a block', [block(30, 90, 50, 110)], /tee is in a block/, [40, 100]],
    ['a cup inside a block', [block(280, 50, 300, 70)], /cup is in a block/, [290, 60]],
    [
      'water from wall to wall',
      [{ kind: 'water', box: [200, 50, 220, 150] }],
      /cut off/,
      [290, 60],
    ],
  ])('rejects %s', ([, pieces, cause, at]) => {
    const { flaw, solution, deadSpots } = check(lane(pieces));
    expect(explainFlaw(flaw)).toMatch(cause);
    expect([flaw.at, solution]).toEqual([at, undefined]);
    expect(deadSpots.length).toBeGreaterThan(0);
  });

  test('passes a gap just as wide as the ball', () => {
    expect(check(lane([block(200, 50, 205, 97), block(200, 103, 205, 150)])).flaw).toBeUndefined();
  });

  test('counts the places in a pit that a pipe leads into, but not in one that nothing reaches', () => {
    const field = [
      [20, 50, 300, 150],
      [20, 160, 33, 173],
    ];
    const trapped = check(lane([{ kind: 'pipe', from: [150, 140], to: [25, 165] }], { field }));
    expect(trapped.deadSpots).toHaveLength(10 * 10);
    expect(trapped.flaw.at[1]).toBeGreaterThan(160);
    expect(check(lane([], { field })).deadSpots).toHaveLength(0);
  });

  test('finds the places from which a hill is too long for a 9', () => {
    const field = [
      [0, 95, 319, 103],
      [311, 16, 319, 103],
      [0, 16, 319, 24],
    ];
    const climb = (pieces) => lane(pieces, { field, tee: [2, 99], cup: [10, 20] });
    // Each place before the hill's foot has to fail every stroke, which is the slow part.
    const foot = sized(3, 16);
    const hill = [
      { kind: 'slope', box: [foot, 95, 319, 103], down: 180 },
      { kind: 'slope', box: [311, 16, 319, 94], down: 270 },
      { kind: 'slope', box: [20, 16, 310, 24], down: 0 },
    ];
    expect(check(climb([])).deadSpots).toHaveLength(0);
    expect(check(climb(hill)).deadSpots.map(pointOf)).toContainEqual([2, 99]);
  });

  test('waits for the bridge', () => {
    const hole = lane([{ kind: 'drawbridge', box: [150, 50, 170, 150], period: 720, phase: 440 }], {
      cup: [280, 100],
    });
    const { flaw, solution } = check(hole);
    expect(flaw).toBeUndefined();
    expect(solution[0].tick).toBeGreaterThan(0);
    expect(outcomesOf(hole, solution)).toEqual(['holed']);
  });

  test('knows exactly that a long sandy lane takes two, and holds a par of 1 against it', () => {
    const hole = lane([{ kind: 'sand', box: [20, 50, 300, 150] }], { cup: [295, 100], par: 1 });
    const { flaw, solution } = check(hole);
    expect(outcomesOf(hole, solution)).toEqual(['rest', 'holed']);
    expect(explainFlaw(flaw)).toBe('it takes 2 strokes, and par is 1');
  });
});
