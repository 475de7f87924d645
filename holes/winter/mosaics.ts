import type { Picture } from '../furniture/mosaic.ts';

export const FLIPPER: Picture = [
  '.......888888.',
  '.....888888888',
  '...8888888888.',
  '.8888888888...',
  '88888888......',
];

export const BEAK: Picture = ['cccc...', 'ccccccc', 'ccccc..'];

export const FOOT: Picture = ['ccc...', '.cccc.', 'cccccc', '.cccc.', 'ccc...'];

export const SNOW_CRYSTAL: Picture = [
  '.....f.....',
  '.f..fff..f.',
  '..f..f..f..',
  '...f.f.f...',
  '.f..fff..f.',
  'fffffffffff',
  '.f..fff..f.',
  '...f.f.f...',
  '..f..f..f..',
  '.f..fff..f.',
  '.....f.....',
];

export const HEART: Picture = ['.cc.cc.', 'ccccccc', 'ccccccc', '.ccccc.', '..ccc..', '...c...'];

export const CARROT_AND_SMILE: Picture = [
  '...cc....',
  '...ccccc.',
  '...ccc...',
  '.........',
  '0.......0',
  '00.....00',
  '.0000000.',
];

export const TWIG: Picture = ['.6.......6.', '.66.....66.', '66666666666', '.66.....66.'];

export const BOW: Picture = [
  'aa.......aa',
  'aaaa...aaaa',
  'aaaaaeaaaaa',
  'aaaaaeaaaaa',
  'aaaa...aaaa',
  'aa.......aa',
];

export const HOCKEY_STICK: Picture = ['......66', '.....66.', '....66..', '...66...', '6666....'];

export const HEARTH: Picture = [
  '444444444',
  '444444444',
  '440000044',
  '4400c0044',
  '440ccc044',
  '44ccecc44',
  '44ceeec44',
];

export const OWL_BEAK: Picture = ['ccccc', 'ccccc', '.ccc.', '..c..'];
