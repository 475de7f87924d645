import type { HouseRules } from '../../core/round.ts';
import type { Game } from '../game.ts';
import { ICONS } from '../pictures/icons.ts';
import { changeSettings } from '../state.ts';
import { type Item, onOff } from './item.ts';

export const changeHouse = (game: Game, change: Partial<HouseRules>): void =>
  changeSettings(game.store, { house: { ...game.state().settings.house, ...change } });

export const teamItem = (game: Game): Item => ({
  ...onOff('Team game', game.state().settings.house.team, (team) => changeHouse(game, { team })),
  icon: ICONS.people,
  note: "The family's best score on each hole, against par.",
});
