import type { Picture } from '../furniture/mosaic.ts';

export const DUCK: Picture = [
  '..eee......',
  '.e0eee.....',
  'cceeee....e',
  '..eee....ee',
  '.eeeeeeeeee',
  '.eeeffffee.',
  '.eeeeffeee.',
  '..eeeeeee..',
];

export const RABBIT_IN_HAT: Picture = [
  '..ff.ff..',
  '..ff.ff..',
  '..ff.ff..',
  '..fffff..',
  '..f0f0f..',
  '..ffdff..',
  '555555555',
  '.eeeeeee.',
  '.5555555.',
  '.5555555.',
  '.5555555.',
];

export const HONEY_POT: Picture = [
  '..eeeee..',
  '.eeeeeee.',
  '..ceecc..',
  '.cceeccc.',
  'ccccecccc',
  'ccccccccc',
  'ccccccccc',
  '.ccccccc.',
];

export const CROWN: Picture = ['e...e...e', 'ee.eee.ee', 'eeeeeeeee', 'eceebeece', 'eeeeeeeee'];

export const CHEST: Picture = ['.6666666.', '666666666', 'eeeeeeeee', '6666e6666', '666666666'];

export const PORRIDGE: Picture = ['..fffff..', 'bbbbbbbbb', 'bbbbbbbbb', '.bbbbbbb.', '..bbbbb..'];

export const SANDCASTLE: Picture = [
  '....cc...',
  '....f....',
  '...666...',
  '6.66666.6',
  '666666666',
  '666606666',
  '666606666',
];
