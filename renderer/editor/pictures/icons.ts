import { type Art, art } from '../../tandy/art.ts';
import { ICONS } from '../../ui/pictures/icons.ts';

export const EDITOR_ICONS = {
  redo: ICONS.undo.map((row) => [...row].reverse().join('')),
  size: art('aaaa.... aaa..... aaa..... a..a.... ....a..a .....aaa .....aaa ....aaaa'),
  turn: art('..bbb..b .b...bbb b....bbb b....... b......b b......b .b....b. ..bbbb..'),
  copy: art('77777... 7...7... 7.ffffff 7.f9999f 77f9999f ..f9999f ..f9999f ..ffffff'),
  paint: art('cccceeee cccceeee cccceeee cccceeee aaaa9999 aaaa9999 aaaa9999 aaaa9999'),
  order: art('...bb... ..bbbb.. .bbbbbb. ........ ........ .bbbbbb. ..bbbb.. ...bb...'),
  help: art('..eeee.. .ee..ee. .....ee. ....ee.. ...ee... ........ ...ee... ...ee...'),
  bulb: art('..eeee.. .efeeee. .efeeee. .eeeeee. ..eeee.. ...ee... ..7777.. ...77...'),
  curve: art('.....666 ...66eee ..6ee... .6e..ff. .6e..ff. 6e...... 6e...... 6e......'),
  bricks: art('ccc7cccc 4447444c 77777777 c7ccc7cc 47444744 77777777 ccc7cccc 4447444c'),
  puddle: art('aaaaaaaa aa999aaa a99b99aa a999999a aa9999aa eeaaaaaa eeeeaaaa eeeeeaaa'),
  warning: art('.cccccc. cccffccc cccffccc cccffccc cccccccc cccffccc cccccccc .cccccc.'),
} as const;

export const swatchIcon = (colour: number): Art =>
  art(`ffffffff${` f${colour.toString(16).repeat(6)}f`.repeat(6)} ffffffff`);
