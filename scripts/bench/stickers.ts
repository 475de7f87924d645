import { stickersWonIn } from '../../renderer/album/stickers/award.ts';
import { STICKER_NAMES, type StickerName } from '../../renderer/album/stickers/names.ts';
import { RULES } from '../../renderer/album/stickers/rules.ts';
import { BIG_NINE } from '../../renderer/big-golf/rules/course.ts';
import { swingFor } from '../../renderer/big-golf/rules/golfer.ts';
import { powerAt } from '../../renderer/big-golf/rules/power-bar.ts';
import { BIG_GOLF, lieOf as bigLieOf } from '../../renderer/big-golf/rules/referee.ts';
import { advance } from '../../renderer/core/advance.ts';
import { createRandom, type Random } from '../../renderer/core/random.ts';
import type { Referee, StrokeAction } from '../../renderer/core/referee.ts';
import { replay } from '../../renderer/core/replay.ts';
import {
  HOUSE_1989,
  type Round,
  type Seat,
  STRENGTHS,
  type Turn,
} from '../../renderer/core/round.ts';
import { type SetUp, startRound } from '../../renderer/core/start-round.ts';
import { lookUp, wholeCourse } from '../../renderer/minigolf/catalogue.ts';
import { lieOf, MINIGOLF } from '../../renderer/minigolf/referee.ts';
import { child, rival } from '../../renderer/minigolf/solver/golfers.ts';
import { row } from './skill.ts';

const NAMES = ['child', ...STRENGTHS] as const;
const FAMILY: Seat[] = NAMES.map((name) => ({
  name,
  id: name,
  help: name === 'child' ? 'lots' : 'none',
}));
const ROBOT: Seat = { name: 'Robot', rival: 'middle' };

const frontNine = (source: string, more: Partial<SetUp> = {}): SetUp => {
  const course = wholeCourse(lookUp(source));
  return {
    game: 'minigolf',
    rules: MINIGOLF.rules,
    source,
    course: { ...course, holes: course.holes.slice(0, 9) },
    players: FAMILY,
    ...more,
  };
};

const setUps = (): Record<string, SetUp> => ({
  Classic: frontNine('classic', { players: [...FAMILY, ROBOT] }),
  Adventure: frontNine('adventure'),
  Seaside: frontNine('seaside'),
  Winter: frontNine('winter'),
  Space: frontNine('space'),
  'Bumper balls': frontNine('classic', { mode: 'knocks' }),
  'One team': frontNine('classic', { mode: 'team' }),
  '1989 game': frontNine('1989', { house: HOUSE_1989, course: wholeCourse(lookUp('1989')) }),
  'Big golf': { game: 'links', rules: BIG_GOLF.rules, course: BIG_NINE, players: FAMILY },
});

/** Big golf has no model of a child, so there she plays as the gentle rival does. */
function strokeFor(round: Round, turn: Turn, random: Random): StrokeAction {
  const name = NAMES[turn.seat] ?? 'middle';
  if (round.game === 'links') {
    const { club, heading, step } = swingFor(
      bigLieOf(round, turn),
      name === 'child' ? 'gentle' : name,
      random,
    );
    return { type: 'stroke', club, heading, power: powerAt(step) };
  }
  const { terrain, from } = lieOf(round, turn);
  return { type: 'stroke', ...(name === 'child' ? child : rival(name))(terrain, from, random) };
}

/** Where there is no limit, a player picks up after so many strokes. */
const PATIENCE = 15;

function stickersOf(setUp: SetUp, seed: number): ReturnType<typeof stickersWonIn> {
  const referee: Referee = setUp.game === 'links' ? BIG_GOLF : MINIGOLF;
  const random = createRandom(seed);
  let round = startRound({ ...setUp, seed });
  for (let { turn } = round; turn; { turn } = round) {
    const move =
      turn.strokes < PATIENCE ? strokeFor(round, turn, random) : { type: 'pickUp' as const };
    round = advance(round, move, referee);
  }
  const replayed = replay(round, referee);
  return replayed.ok ? stickersWonIn(replayed.value) : [];
}

/** For each sticker, the share of rounds in which each player wins it, where it is won most. */
export function benchStickers([count = '20']: readonly string[]): void {
  const rounds = Number(count);
  const played = Object.entries(setUps()).map(([where, setUp]) => ({
    where,
    awards: Array.from({ length: rounds }, (_, seed) => stickersOf(setUp, seed)).flat(),
  }));
  function printBest(name: StickerName): void {
    const [best] = played
      .map(({ where, awards }) => ({
        where,
        won: awards.filter(({ sticker }) => sticker === name),
      }))
      .sort((a, b) => b.won.length - a.won.length);
    const shares = NAMES.map(
      (_, index) => (best?.won.filter(({ seat }) => seat === index).length ?? 0) / rounds,
    );
    const cells = shares.map((share) => `${Math.round(100 * share)} %`);
    console.log(`${row(name, cells)}  ${best?.won.length ? best.where : 'not in these rounds'}`);
  }
  console.log(row('Sticker', NAMES));
  for (const name of STICKER_NAMES) if (!RULES[name].page) printBest(name);
}
