import type { Art } from '../tandy/art.ts';

const art = (rows: string): Art => rows.split(' ');

/** Eight by eight, so that a child who cannot read still finds the way. */
export const ICONS = {
  play: art('.aa..... .aaa.... .aaaa... .aaaaa.. .aaaaa.. .aaaa... .aaa.... .aa.....'),
  flag: art('.fcc.... .fcccc.. .fccccc. .fccc... .f...... .f...... afaa.ee. aaaaaee.'),
  tree: art('...aa... ..aaaa.. .aaaa2a. .aa2aaa. aaaaaa2a .2a22a2. ...66... ...66...'),
  windmill: art('ff....ff .ff..ff. ..fccf.. ..ceec.. ..fccf.. .ffccff. ffc00cff .cc00cc.'),
  people: art('.ee..... .ee..ee. .....ee. cccc.... cccc.aaa cccc.aaa .99..99. .99..99.'),
  robot: art('...cc... .777777. 77b77b77 77777777 .700007. .777777. ..8..8.. .77..77.'),
  trophy: art('eeeeeeee e.efee.e e.efee.e .eeeeee. ..eeee.. ...ee... ...ee... .666666.'),
  card: art('ffffffff f99f8f8f ffffffff f99f8f8f ffffffff f99f8f8f ffffffff ........'),
  pencil: art('.....dd. ....eddd ...eeed. ..eee6.. .eee6... .fe6.... 7ff..... 77......'),
  gear: art('...77... .777777. .77..77. 777..777 777..777 .777777. .777777. ...77...'),
  keys: art('...ff... ...f7... ........ ff.ff.ff f7.f7.f7 ........ ffffffff 77777777'),
  home: art('...cc... ..cccc.. .cccccc. cccccccc .ffffff. .fbf66f. .fff66f. .fff66f.'),
  undo: art('..b..... .bb..... bbbbbb.. .bb..bb. ..b...b. ......b. .....bb. ..bbbb..'),
  hand: art('..eee... ..eee... ..eee... ........ f.ffff.. fffffff. .ffffff. ..ffff..'),
  plus: art('........ ...aa... ...aa... .aaaaaa. .aaaaaa. ...aa... ...aa... ........'),
  cross: art('........ .cc..cc. .cccccc. ..cccc.. ..cccc.. .cccccc. .cc..cc. ........'),
  tick: art('.......a ......aa .....aaa aa..aaa. aaaaaa.. .aaaa... ..aa.... ........'),
  disk: art('9977799. 99787999 99777999 99999999 9ffffff9 9f7777f9 9ffffff9 9ffffff9'),
  eye: art('........ ..ffff.. .ff99ff. ff9009ff ff9009ff .ff99ff. ..ffff.. ........'),
  dice: art('.ffffff. f0ffff0f ffffffff fff00fff fff00fff ffffffff f0ffff0f .ffffff.'),
  sun: art('e..ee..e ..eeee.. .eeeeee. eeeeeeee eeeeeeee .eeeeee. ..eeee.. e..ee..e'),
  star: art('...ee... ...ee... eeeeeeee .eeeeee. ..eeee.. .eeeeee. .ee..ee. e......e'),
  speaker: art('...f..b. ..ff...b ffff.b.b ffff.b.b ffff.b.b ..ff...b ...f..b. ........'),
  muted: art('...7.... ..77.... 7777.c.c 7777..c. 7777.c.c ..77.... ...7.... ........'),
  ball: art('........ ..eee... .efeee.. .eeeee.. .eeeee.. ..eee... ........ ........'),
} as const;
