export const BLACK = 0;
export const BLUE = 1;
export const GREEN = 2;
export const CYAN = 3;
export const RED = 4;
export const MAGENTA = 5;
export const BROWN = 6;
export const GREY = 7;
export const DARK_GREY = 8;
export const LIGHT_BLUE = 9;
export const LIGHT_GREEN = 10;
export const LIGHT_CYAN = 11;
export const LIGHT_RED = 12;
export const PINK = 13;
export const YELLOW = 14;
export const WHITE = 15;

export type Rgb = readonly [red: number, green: number, blue: number];
export type Palette = readonly Rgb[];

const toRgb = (hex: number): Rgb => [hex >> 16, (hex >> 8) & 255, hex & 255];

export const PALETTE: Palette = [
  0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa, 0x555555,
  0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
].map(toRgb);

/** The same sixteen hues, with the dark ones darker and the light ones lighter. */
export const HIGH_CONTRAST_PALETTE: Palette = [
  0x000000, 0x000038, 0x005a00, 0x007c88, 0x9c0000, 0x8c008c, 0x8c4600, 0xd8d8d8, 0x606060,
  0x8c9cff, 0x80ff80, 0x90ffff, 0xff8c8c, 0xffa0ff, 0xffff00, 0xffffff,
].map(toRgb);
