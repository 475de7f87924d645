import { type Arrow, isArrow, type Key } from '../../ui/keys.ts';
import { cycle } from '../../ui/menus/item.ts';
import { BAG, type ClubId } from '../rules/clubs.ts';
import { wrapHeading } from '../rules/geometry.ts';
import type { Stage } from '../rules/shot.ts';

/** A shot being got ready. `ticks` counts since the bar began to run. */
export type Address = {
  readonly stage: Stage;
  readonly club: ClubId;
  readonly heading: number;
  readonly ticks: number;
};

const TURNS: Readonly<Record<Arrow, number>> = { left: -5, right: 5, up: -90, down: 90 };

/** What an arrow, a comma or a full stop does at this step. */
export function steered(address: Address, { name, shift }: Key): Address {
  const isNudge = name === 'nudgeLeft' || name === 'nudgeRight';
  const turn = isArrow(name) ? TURNS[name] : isNudge ? (name === 'nudgeLeft' ? -1 : 1) : 0;
  if (turn === 0 || address.stage === 'power') return address;
  if (address.stage === 'club')
    return { ...address, club: cycle(BAG, address.club, Math.sign(turn)) };
  return { ...address, heading: wrapHeading(address.heading + (shift ? Math.sign(turn) : turn)) };
}
