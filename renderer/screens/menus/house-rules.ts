import type { HouseRules } from '../../../electron/contract/round.ts';
import { ICONS } from '../../pictures/icons.ts';
import type { Game } from '../shell/game.ts';
import { changeSettings } from '../shell/state.ts';
import { type Item, onOff } from '../widgets/item.ts';

export const changeHouse = (game: Game, change: Partial<HouseRules>): void =>
  changeSettings(game.store, { house: { ...game.state().settings.house, ...change } });

export const teamItem = (game: Game): Item => ({
  ...onOff('Team game', game.state().settings.house.team, (team) => changeHouse(game, { team })),
  icon: ICONS.people,
  note: "The family's best score on each hole, against par.",
});
