import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawArt } from '../../../renderer/tandy/art.ts';
import { cls, createFramebuffer } from '../../../renderer/tandy/framebuffer.ts';
import { get, put } from '../../../renderer/tandy/get-put.ts';
import { createSpriteLayer, drawSprite } from '../../../renderer/tandy/sprite-layer.ts';
import { pictureOf } from './picture.ts';

const sprite = drawSprite(3, 2, (bench) => drawArt(bench, ['123', '456'], 0, 0));

describe('GET and PUT', () => {
  test.for([
    ['pset', '123'],
    ['preset', 'edc'],
    ['xor', '476'],
    ['and', '1.1'],
    ['or', '577'],
  ])('PUT with %s on magenta gives %s', ([mode, row]) => {
    const screen = createFramebuffer();
    cls(screen, 5);
    put(screen, 1, 0, sprite, mode);
    expect(pictureOf(screen, 5, 1)).toEqual([`5${row}5`]);
  });

  test.for([
    [-1, 0],
    [0, -1],
    [318, 0],
    [0, 199],
  ])('overhanging at %i,%i is an illegal function call, and draws nothing', ([x, y]) => {
    const screen = createFramebuffer();
    expect(() => get(screen, x, y, x + 2, y + 1)).toThrow('Illegal function call');
    expect(() => put(screen, x, y, sprite, 'pset')).toThrow('Illegal function call');
    expect(screen.some(Boolean)).toBe(false);
  });
});

describe('the sprite layer', () => {
  test('shows the part of a sprite that is on the screen', () => {
    const screen = createFramebuffer();
    createSpriteLayer().stamp(screen, [
      { sprite, x: -1, y: -1 },
      { sprite, x: 318, y: 199 },
      { sprite, x: 400, y: 50 },
    ]);
    expect(pictureOf(screen, 3, 2)).toEqual(['56.', '...']);
    expect(pictureOf(screen, 3, 2, 317, 198)).toEqual(['...', '.12']);
    expect(screen.filter(Boolean)).toHaveLength(2);
  });

  test('gives back the picture byte for byte, however stamps overlap or overhang', () => {
    const picture = createFramebuffer().map((_, address) => address * 7);
    const nearEdges = (size) =>
      fc.oneof(fc.integer({ min: -4, max: 2 }), fc.integer({ min: size - 4, max: size + 2 }));
    const stamp = fc.record({ sprite: fc.constant(sprite), x: nearEdges(320), y: nearEdges(200) });
    const erasesCleanly = fc.property(fc.array(stamp), (stamps) => {
      const screen = picture.slice();
      const layer = createSpriteLayer();
      layer.stamp(screen, stamps);
      layer.erase(screen);
      expect(Buffer.compare(screen, picture)).toBe(0);
    });
    fc.assert(erasesCleanly, { seed: 1000 });
  });

  test('does not erase stamps that it was told to forget', () => {
    const screen = createFramebuffer();
    const layer = createSpriteLayer();
    layer.stamp(screen, [{ sprite, x: 0, y: 0 }]);
    cls(screen, 0);
    layer.forget();
    layer.erase(screen);
    expect(screen.some(Boolean)).toBe(false);
  });
});
