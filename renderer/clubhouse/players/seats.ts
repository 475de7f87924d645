import { HELP_LEVELS, type Help, type Player } from '../../core/player.ts';
import type { Seat, Strength } from '../../core/round.ts';
import { capitalised } from '../../core/wording.ts';
import { cycle, type Item } from '../../ui/menus/item.ts';
import { BADGE_ART } from '../../ui/pictures/badges.ts';
import { ICONS } from '../../ui/pictures/icons.ts';

export const RIVALS: Readonly<Record<Strength, Seat>> = {
  gentle: { name: 'Robo Mouse', rival: 'gentle', badge: 'mouse', colour: 7 },
  middle: { name: 'Robo Panda', rival: 'middle', badge: 'panda', colour: 7 },
  strong: { name: 'Robo Lion', rival: 'strong', badge: 'lion', colour: 7 },
};

const HELP_TAGS: Readonly<Record<Help, string>> = {
  none: '',
  some: 'Some help',
  lots: 'Lots of help',
};

export const playerItem = ({ name, badge, colour, help }: Player): Item => ({
  label: name,
  icon: BADGE_ART[badge],
  ink: colour,
  value: HELP_TAGS[help],
});

export const rivalItem = (strength: Strength): Item => ({
  label: RIVALS[strength].name,
  icon: ICONS.robot,
  ink: 7,
  note: `A ${strength === 'middle' ? 'middling' : strength} computer rival.`,
});

const HELP_NOTES: Readonly<Record<Help, string>> = {
  none: 'The plain game.',
  some: 'A line to the first wall shows how far each number rolls.',
  lots: 'A good line, the first bounce, a wide cup, and a ball that creeps closer.',
};

export const helpItem = (help: Help, set: (help: Help) => void): Item => ({
  label: 'Help',
  value: capitalised(help),
  note: HELP_NOTES[help],
  adjust: (step) => set(cycle(HELP_LEVELS, help, step)),
});
