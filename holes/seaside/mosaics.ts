import type { Picture } from '../furniture/mosaic.ts';

export const SMILE: Picture = ['f...........f', 'ff.........ff', '.fff.....fff.', '...fffffff...'];

export const FIN: Picture = [
  '......cccccc...',
  '....cccfccfccc.',
  '..ccfccfccfccfc',
  'ccccfccfccfccfc',
];

export const SPOUT: Picture = [
  '.999...999.',
  '99ff9.9ff99',
  '9..9f9f9..9',
  '....9f9....',
  '.9..9f9..9.',
  '....9f9....',
];

export const GALLEON: Picture = [
  '.......6cc...........',
  '.......6......6cc....',
  '.....fffff....6......',
  '....ffffff..fffff....',
  '.......6...ffffff....',
  '...fffffff....6......',
  '..ffffccfff.ffffff...',
  '..ffffccfff.ffffff.f.',
  '...fffffff.ffffff..ff',
  '.......6......6....ff',
  '6666...6......6...666',
  '6e6e666666666666666..',
  '.66666e66e66e66e66...',
  '..444444444444444....',
];

export const WING: Picture = [
  '.fffffff.....',
  'fffffffffff..',
  'ffff888ffffff',
  '.fffff8888888',
  '...ffffff888.',
];

export const PENNANT: Picture = ['6cccc..', '6cccccc', '6cccc..', '6......'];

export const SHARK_FIN: Picture = [
  '.......8888',
  '.....88888.',
  '...8888888.',
  '.888888888.',
  '88888888888',
];

export const TOP_TEETH: Picture = [
  'ccccccccccccccccccccccccc',
  'fffffffffffffffffffffffff',
  '.fff..fff..fff..fff..fff.',
  '..f....f....f....f....f..',
];

export const BOTTOM_TEETH: Picture = [
  '..f....f....f....f....f..',
  '.fff..fff..fff..fff..fff.',
  'fffffffffffffffffffffffff',
  'ccccccccccccccccccccccccc',
];

export const LEFT_LEGS: Picture = [
  '...cccccc',
  '.ccc.....',
  'cc...cccc',
  '...ccc...',
  '..cc...cc',
  '.....ccc.',
  '....cc...',
];

export const RIGHT_LEGS: Picture = [
  'cccccc...',
  '.....ccc.',
  'cccc...cc',
  '...ccc...',
  'cc...cc..',
  '.ccc.....',
  '...cc....',
];

export const FRONDS: Picture = [
  '.....aaaaa.........aaaaa.....',
  '...aaaaaaaaa.....aaaaaaaaa...',
  '..aaaaaaaaaaa.a.aaaaaaaaaaa..',
  '..aa....aaaaaaaaaaaaa....aa..',
  '..........aaaaaaaaa..........',
  '...aaaaaaaaaa...aaaaaaaaaa...',
  '.aaaaaaaaaa.......aaaaaaaaaa.',
  'aaaaaaaaaa.........aaaaaaaaaa',
  'aaaa...aaa.........aaa...aaaa',
  'aa....aaaa.........aaaa....aa',
  'a...aaaaaa.........aaaaaa...a',
  '...aaaaaaa.........aaaaaaa...',
  '..aaaaaa.............aaaaaa..',
  '..aaaa.................aaaa..',
  '..aaa...................aaa..',
  '..aa.....................aa..',
];

export const LOCK: Picture = [
  'eeeeeeeeeeeee',
  'eeee.....eeee',
  'eee.......eee',
  'ee.........ee',
  'ee.........ee',
  'ee.........ee',
  'eee.......eee',
  'eeee.....eeee',
  'eeeee...eeeee',
  'eeeee...eeeee',
  'eeee.....eeee',
  'eeee.....eeee',
];
