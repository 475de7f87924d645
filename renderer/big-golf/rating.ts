import { judgeTake, type Take } from '../core/referee.ts';
import type { Rating } from '../ui/sport.ts';
import { metresBetween } from './rules/geometry.ts';
import { metresToPin, surfaceOf } from './rules/lie.ts';
import { BIG_GOLF, lieOf } from './rules/referee.ts';
import { inMetres } from './wording.ts';

export function rateShot(take: Take): Rating | undefined {
  const { end, isHoled, notice } = judgeTake(BIG_GOLF, take).path;
  const lie = lieOf(take.round, take.turn);
  const next = { ...lie, from: end, isOnTee: false };
  const [before, after] = [metresToPin(lie), metresToPin(next)];
  const surface = surfaceOf(lie);
  if (isHoled && lie.isOnTee) return { merit: 300, words: 'A hole in one!' };
  if (isHoled && surface === 'green')
    return { merit: 8 * before, words: `A putt of ${inMetres(before)}, and in!` };
  if (isHoled) return { merit: 60 + before, words: `Holed from ${inMetres(before)}!` };
  if (notice || after >= before) return undefined;
  if (surfaceOf(next) !== 'green') {
    const length = inMetres(metresBetween(lie.from, end));
    const words = lie.isOnTee ? `A drive of ${length}!` : `A shot of ${length}!`;
    return { merit: (before - after) / 15, words };
  }
  const merit = (2 * (before - after)) / (after + 4);
  return surface === 'bunker'
    ? { merit: merit + 20, words: `From sand to ${inMetres(after)} from the pin!` }
    : { merit, words: `From ${inMetres(before)} to just ${inMetres(after)}!` };
}
