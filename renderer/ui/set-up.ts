import { type HouseRules, MAX_PLAYERS, type Seat, type Strength } from '../core/round.ts';
import { type Change, changeSettings, given } from './change.ts';
import { type Item, onOff } from './menus/item.ts';
import { ICONS } from './pictures/icons.ts';
import type { State } from './state.ts';

// The part of a round's set-up that is the same in every game.

export const RIVALS: Readonly<Record<Strength, Seat>> = {
  gentle: { name: 'Robo Mouse', rival: 'gentle', badge: 'mouse', colour: 7 },
  middle: { name: 'Robo Panda', rival: 'middle', badge: 'panda', colour: 7 },
  strong: { name: 'Robo Lion', rival: 'strong', badge: 'lion', colour: 7 },
};

/** Last time's players, in the order in which they were ticked, and then the rivals. */
export function chosenSeats({ roster, settings }: State): Seat[] {
  const people = settings.players.flatMap(
    (id) => roster.players.find((player) => player.id === id) ?? [],
  );
  return [...people, ...settings.rivals.map((strength) => RIVALS[strength])].slice(0, MAX_PLAYERS);
}

export const changeHouse = (fields: Partial<HouseRules>): Change =>
  given(({ state }) => changeSettings({ house: { ...state.settings.house, ...fields } }));

export const teamItem = ({ settings }: State): Item => ({
  ...onOff('Team game', settings.house.team, (team) => changeHouse({ team })),
  icon: ICONS.people,
  note: "The family's best score on each hole, against par.",
});
