/** Gives numbers from 0 up to 1. The same seeds give the same numbers on every machine. */
export type Random = () => number;

/** MurmurHash3's last step, in which each bit that goes in changes about half that come out. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

const GOLDEN_STEP = 0x9e3779b9;

export function createRandom(...seeds: readonly number[]): Random {
  let state = seeds.reduce((mixed, seed) => scramble((mixed ^ seed) + GOLDEN_STEP), 0);
  return () => {
    state = (state + GOLDEN_STEP) >>> 0;
    return scramble(state) / 2 ** 32;
  };
}

/** A whole number, both ends included. */
export const between = (random: Random, least: number, most: number): number =>
  least + Math.floor(random() * (most - least + 1));

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[between(random, 0, items.length - 1)] as Item;

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(between(random, 0, left.length - 1), 1));
}
