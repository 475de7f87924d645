// The colours of boards and blocks. Some are drawn as a material, and are named for it.

export const EBONY = 0;
export const HEDGE = 2;
export const TEAL = 3;
export const BRICK = 4;
export const PLUM = 5;
export const TIMBER = 6;
export const STONE = 7;
export const SLATE = 8;
export const SKY = 9;
export const LIME = 10;
export const ICE = 11;
export const CORAL = 12;
export const PINK = 13;
export const GOLD = 14;
export const IVORY = 15;
