import type { GameName } from '../../core/round.ts';
import { rulesName } from '../../core/scorecard.ts';
import { capitalised } from '../../core/wording.ts';
import type { Context } from '../../ui/change.ts';
import { type Item, onOff } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { open } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { changeHouse, chosenRules } from '../../ui/set-up.ts';
import { houseRulesInWords } from '../../ui/sport.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    houseRules: { game: GameName };
  }
}

export function houseRulesRow({ state, sports }: Context, game: GameName): Item {
  const { modes, year } = sports[game].setUp(state);
  const { house } = chosenRules(state, modes);
  const rules = [
    ...houseRulesInWords(sports[game], { ...house, year }),
    ...(house.bestFirst ? ['best goes first'] : []),
  ];
  return {
    label: 'House rules',
    icon: ICONS.home,
    value: rulesName({ year }) ?? '',
    note: `${capitalised(rules.join(', ')) || 'None'}.`,
    act: open({ name: 'houseRules', game }),
  };
}

export const houseRulesScreen = menuScreen<'houseRules'>(({ state, sports, route }) => ({
  title: 'House rules',
  items: [
    ...sports[route.game].setUp(state).houseRows,
    {
      ...onOff('Best goes first', state.settings.house.bestFirst === true, (isOn) =>
        changeHouse({ bestFirst: isOn || undefined }),
      ),
      icon: ICONS.star,
      note: "In One at a time, the last hole's best scorer opens the next.",
    },
  ],
}));
