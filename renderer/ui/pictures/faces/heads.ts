import type { Badge } from '../../../core/player.ts';

/** An animal's head, 16 by 16, without the eyes and mouth that a mood gives it. */
export type Head = {
  /** As art: the left half, which is mirrored, or the whole of one that is turned `aside`. */
  readonly shape: string;
  /** The colours of its paws and of its feet, as hex digits. */
  readonly limbs: string;
  /** The top left of the left eye, and the top of the mouth. */
  readonly eye: readonly [x: number, y: number];
  readonly mouth: number;
  /** How far to the right of the middle its eyes and mouth are. */
  readonly aside?: number;
  readonly hasWideMouth?: boolean;
};

export const HEADS: Readonly<Record<Badge, Head>> = {
  cat: {
    shape:
      '.7...... .77..... .7d7.... .7dd7787 .7777787 .7777777 .7777777 .7777777 .7777777 77777777 ff77777d .7777777 ff777777 ..777777 ...77777 .....777',
    limbs: '7f',
    eye: [3, 5],
    mouth: 11,
  },
  frog: {
    shape:
      '........ ..aaaa.. .affffa. .affffa. .affffaa .affffaa .aaaaaaa aaaaaa2a aaaaaaaa aaaaaaaa aaaaaaaa aaaaaaaa aaaaaaaa .aaaaaaa ..aaaaaa ....aaaa',
    limbs: 'a2',
    eye: [2, 2],
    mouth: 9,
    hasWideMouth: true,
  },
  duck: {
    shape:
      '.....e.e ......ee .....eee ...eeeee ..eeeeee ..eeeeee .eeeeeee .eeeeeee .eeeeeee .eeeec4c .eeecccc cccccccc .ccccccc ..eecccc ...eeccc .....eee',
    limbs: 'ec',
    eye: [3, 4],
    mouth: 11,
  },
  pig: {
    shape:
      '........ ddd..... dcdd.... .dcddddd ..dddddd .ddddddd .ddddddd dddddddd ddddddcc dddddc4c ddddddcc dddddddd dddddddd .ddddddd ..dddddd ....dddd',
    limbs: 'dc',
    eye: [2, 4],
    mouth: 11,
  },
  dog: {
    shape:
      '........ .....fff ..66ffff .666ffff 666fffff 666fffff 666fffff 666fffff 666fffff 666ffff0 66.fffff .6.fffff ...fffff ...fffff ....ffff .....fff',
    limbs: 'f6',
    eye: [3, 4],
    mouth: 11,
  },
  fish: {
    shape:
      '........999..... .......99999.... 9......bbbbbb... 99...bbbbbbbbbb. 999.bbbbbbbbbbb. 9b99bbbbbbbbbbbb .9b9bbbbbbbbbbbb .99bbbbbbbbbbbbb .9b9bbbbbbbbbbbb 9b99b3bbbbbbbbbb 999.3b3bbbbbbbbb 99..b3bbbbbbbbb. 9....bbbbbbbbbb. ......bbbbbbbb.. ......99bbbb.... .....999........',
    limbs: '99',
    eye: [3, 4],
    mouth: 9,
    aside: 2,
  },
  rabbit: {
    shape:
      '...ff... ..fdff.. ..fdff.. ..fdff.. ..fdff.. ...fffff ..ffffff ..ffffff .fffffff .fffffff .ffffffd .fdfffff .fffffff ..ffffff ...fffff .....fff',
    limbs: 'ff',
    eye: [3, 6],
    mouth: 11,
  },
  owl: {
    shape:
      '6....... 66...... 66666666 .6666666 66ffff66 6ffffff6 6ffffff6 6ffffff6 6ffffffe 66ffffee 6666666e 66666666 66666666 .6666666 ..666666 ....6666',
    limbs: '6e',
    eye: [2, 4],
    mouth: 11,
  },
  fox: {
    shape:
      'c....... cc...... cfc..... cffc.... cfcccccc cccccccc .ccccccc .ccccccc cccccccc ffccccc0 fffffccc .fffffff ..ffffff ...fffff ....ffff ......ff',
    limbs: 'c8',
    eye: [3, 4],
    mouth: 11,
  },
  panda: {
    shape:
      '.888.... 88888... 8888ffff 888fffff .fffffff .ff8888f ff88888f f888888f f88888ff ff888ff0 ffffffff ffffffff .fffffff .fffffff ..ffffff ....ffff',
    limbs: '88',
    eye: [3, 5],
    mouth: 11,
  },
  mouse: {
    shape:
      '.7777... 77dd77.. 7dddd7.. 7dddd7.. 77dd7777 .7777777 ...77777 ..777777 ..777777 ..777777 ff77777d ..777777 ff777777 ...77777 ....7777 ......77',
    limbs: '7d',
    eye: [3, 6],
    mouth: 11,
  },
  lion: {
    shape:
      '...6.666 .6666666 .6ee6666 66ee6eee .66eeeee 66eeeeee 66eeeeee .6eeeeee 66eeeeee 66eeeee6 .6eeefff 66eeffff 666effff .66eefff .666eeff ...66666',
    limbs: 'e6',
    eye: [3, 4],
    mouth: 11,
  },
};
