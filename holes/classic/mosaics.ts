import type { Picture } from '../furniture/mosaic.ts';

export const PALM_TREE: Picture = [
  '...aaa.aaa...',
  '.aaa2aaa2aaa.',
  'aa2.aa6aa.2aa',
  'a2.aa666aa.2a',
  '...a2.6.2a...',
  '......6......',
  '.....66......',
  '.....66......',
  '....6666.....',
];

export const TULIP: Picture = [
  '.d..d..d.',
  '.ddddddd.',
  '.ddddddd.',
  '.ddddddd.',
  '..ddddd..',
  '....a....',
  'aa..a..aa',
  '.aa.a.aa.',
  '..aaaaa..',
];

export const ENVELOPE: Picture = [
  'bfffffffffffb',
  'fbfffffffffbf',
  'ffbfffffffbff',
  'fffbbfffbbfff',
  'fffffbcbfffff',
  'ffffffcffffff',
  'fffffffffffff',
];

export const SNOWMAN: Picture = [
  '..888..',
  '.88888.',
  '.fffff.',
  '.f0f0f.',
  '.ffcff.',
  '.aaaaa.',
  'ffffaff',
  'fff0fff',
  'fffffff',
  'fff0fff',
  '.fffff.',
];

export const PAW: Picture = [
  '...66.66...',
  '...66.66...',
  '66.66.66.66',
  '66.......66',
  '66..666..66',
  '...66666...',
  '..6666666..',
  '..6666666..',
  '...66.66...',
];

export const BUTTERFLY: Picture = [
  '.dd..e.e..dd.',
  'dddd..6..dddd',
  'deedd.6.ddeed',
  'deeddd6dddeed',
  '.ddddd6ddddd.',
  '...ccc6ccc...',
  '..cccc6cccc..',
  '..cbcc6ccbc..',
  '..ccc...ccc..',
];

export const GRIN: Picture = [
  'cc.........cc',
  'cccfffffffccc',
  '.cccfffffccc.',
  '..ccccccccc..',
  '....ccccc....',
];

export const QUAVER: Picture = [
  '...ee..',
  '...eee.',
  '...e.ee',
  '...e..e',
  '...e...',
  '.eee...',
  'eeee...',
  '.ee....',
];

export const TWO_QUAVERS: Picture = [
  '...ddddddd',
  '...ddddddd',
  '...d.....d',
  '...d.....d',
  '...d.....d',
  '.ddd...ddd',
  'dddd..dddd',
  '.dd....dd.',
];

export const RAINBOW: Picture = [
  '........ccccccccc........',
  '......ccceeeeeeeccc......',
  '....ccceeeeaaaeeeeccc....',
  '...cceeeaaaaaaaaaeeecc...',
  '..cceeaaabbbbbbbaaaeecc..',
  '..ceeaabbbdddddbbbaaeec..',
  '.cceaabbdddddddddbbaaecc.',
  '.ceeaabdd.......ddbaaeec.',
  'cceaabbd.........dbbaaecc',
  'cceaabdd.........ddbaaecc',
  'cceaabdd.........ddbaaecc',
];

export const POT_OF_GOLD: Picture = [
  '...eee...',
  '.eeeeeee.',
  '777777777',
  '.8888888.',
  '888888888',
  '888888888',
  '.8888888.',
  '.88...88.',
];

export const WHORL: Picture = [
  '.....eeeecccc......',
  '...eeeeeecccccc....',
  '..eeee......cccc...',
  '.ddd..........ccc..',
  'ddd............ddd.',
  'dd..............dd.',
  'dd..............ddd',
  '.................ee',
  '.................ee',
  '.................ee',
  '.................cc',
  '.................cc',
  '.................cc',
];
