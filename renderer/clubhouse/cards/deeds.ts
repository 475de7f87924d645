import { type PlayerLine, type Scorecard, sum } from '../../core/scorecard.ts';
import { sharesScore } from '../../core/ways-to-play.ts';
import { counted } from '../../core/wording.ts';
import { type Art, art } from '../../tandy/art.ts';
import { BADGE_ART } from '../../ui/pictures/badges.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { standings } from './standings.ts';

// All that a scorecard can say in a player's favour.

/** A hole on which the player has a score. */
type Played = {
  readonly index: number;
  readonly number: number;
  readonly par: number;
  readonly toPar: number;
  /** By how many strokes it beat the best of the others, if any of them played it. */
  readonly margin: number | undefined;
};

type Facts = {
  readonly card: Scorecard;
  readonly player: PlayerLine;
  readonly holes: readonly Played[];
  /** Those whom the player is up against: in One team, nobody. */
  readonly opponents: readonly PlayerLine[];
  /** Their place after each hole, if they played every one against somebody who did too. */
  readonly places: readonly number[];
};

export function factsOf(card: Scorecard, player: PlayerLine): Facts {
  const opponents = sharesScore(card.mode) ? [] : card.players.filter((other) => other !== player);
  const holes = card.holes.flatMap(({ number, par }, index) => {
    const score = player.scores[index];
    if (score == null) return [];
    const others = opponents.flatMap(({ scores }) => scores[index] ?? []);
    const margin = others.length > 0 ? Math.min(...others) - score : undefined;
    return { index, number, par, toPar: score - par, margin };
  });
  const playedAll = ({ played }: PlayerLine): boolean => played === card.holesPlayed;
  const field = { ...card, players: card.players.filter(playedAll) };
  const placeAfter = ({ index }: Played): number =>
    standings(field, index + 1).find((placing) => placing.player === player)?.place ?? 0;
  const places = playedAll(player) && opponents.some(playedAll) ? holes.map(placeAfter) : [];
  return { card, player, holes, opponents, places };
}

/** What is said, in 23 letters at most, and how much of the deed there was, to choose between players. */
export type Claim = readonly [words: string, size?: number];

type Deed = {
  picture(player: PlayerLine): Art;
  claim(facts: Facts): Claim | false | undefined;
};

const deed = (picture: Art | string, claim: Deed['claim']): Deed => ({
  picture: () => (typeof picture === 'string' ? art(picture) : picture),
  claim,
});

/** The first of those that measure most. */
const greatest = <Item>(
  items: readonly Item[],
  measure: (item: Item) => number,
): Item | undefined => items.toSorted((a, b) => measure(b) - measure(a))[0];

/** Each hole that directly follows another, with that one. */
const steps = (holes: readonly Played[]): (readonly [before: Played, after: Played])[] =>
  holes.flatMap((hole, at) => {
    const before = holes[at - 1];
    return before?.index === hole.index - 1 ? [[before, hole] as const] : [];
  });

function longestRun(holes: readonly Played[], counts: (hole: Played) => boolean): number {
  const indexes = holes.filter(counts).map(({ index }) => index);
  const runFrom = (index: number): number => (indexes.includes(index) ? 1 + runFrom(index + 1) : 0);
  return Math.max(0, ...indexes.map(runFrom));
}

const isUnderPar = ({ toPar }: Played): boolean => toPar < 0;
const isPar = ({ toPar }: Played): boolean => toPar === 0;
const isWon = ({ margin = 0 }: Played): boolean => margin > 0;
const toPars = (holes: readonly Played[]): number[] => holes.map(({ toPar }) => toPar);
const worstOf = (holes: readonly Played[]): number => Math.max(...toPars(holes));
const holesWon = (card: Scorecard, player: PlayerLine): number =>
  player.scores.filter(
    (score, hole) =>
      score !== null &&
      card.players.every((other) => other === player || (other.scores[hole] ?? Infinity) > score) &&
      card.players.some((other) => other !== player && other.scores[hole] != null),
  ).length;

const COLOUR_NAMES: Readonly<Record<number, string>> = {
  7: 'silver',
  9: 'blue',
  10: 'green',
  11: 'turquoise',
  12: 'red',
  13: 'pink',
  14: 'yellow',
  15: 'white',
};

/**
 * The rarest first. From `played` on they ask little or nothing: ten fit anybody with a score, and
 * eight anybody without, so that the fullest card has one for each.
 */
export const DEEDS = {
  ace: deed(ICONS.star, ({ card, player: { aces } }) => {
    const isMost = card.players.every((other) => other.aces.length <= aces.length);
    if (aces.length === 0 || !isMost) return false;
    return [aces.length === 1 ? 'A hole in one!' : `${aces.length} holes in one!`];
  }),
  eagle: deed(
    '........ 6......6 66.ff.66 666f0e66 .66ff66. ..6666.. ...66... ..e..e..',
    ({ holes, player }) => {
      const longer = holes.filter(
        ({ index }) => player.scores[index] !== 1 && !player.knockedIn.includes(index),
      );
      const best = greatest(longer, ({ toPar }) => -toPar);
      return (
        best && best.toPar < -1 && [`${-best.toPar} under on hole ${best.number}!`, -best.toPar]
      );
    },
  ),
  underPar: deed(
    ICONS.sun,
    ({ player: { toPar } }) => toPar < 0 && [`${-toPar} under par!`, -toPar],
  ),
  comeback: deed(
    '.....fff ....fbbf ...fbbf. .ccfff.. cc.ff... ..e.cc.. .ee.c... ee......',
    ({ places }) => {
      const lowest = Math.max(...places.slice(places.length >> 2));
      return (
        places.length > 2 && places.at(-1) === 1 && lowest > 1 && ['A comeback to the top!', lowest]
      );
    },
  ),
  birdieRun: deed(
    '...c.... ...cc... ..ccc..c .cceccc. .ceeecc. cceeeecc cceffecc .cceecc.',
    ({ holes }) => {
      const run = longestRun(holes, isUnderPar);
      return run > 1 && [`${run} in a row under par!`, run];
    },
  ),
  knockedIn: deed(
    ICONS.knock,
    ({ player: { knockedIn } }) => knockedIn.length > 0 && ['A lucky bump!', knockedIn.length],
  ),
  neverOver: deed(
    'bbbbbbbb b999999b b9999f9b b9f9f99b b99f999b .b9999b. ..b99b.. ...bb...',
    ({ holes }) => holes.length > 2 && worstOf(holes) <= 0 && ['Never over par!', holes.length],
  ),
  ledThroughout: deed(
    ICONS.crown,
    ({ card, places }) =>
      places.length > 2 &&
      card.leaders.length === 1 &&
      places.every((place) => place === 1) && ['In front all the way!'],
  ),
  fewestStrokes: deed(
    '.....ff. ...ffff7 ..fff7f. ..ff7ff. .ff7ff.. .f7ff... .7...... 7.......',
    ({ card, player, opponents, places }) =>
      places.length > 0 &&
      !card.leaders.includes(player) &&
      opponents.every(({ played, total }) => played < player.played || total > player.total) && [
        'The fewest strokes!',
      ],
  ),
  levelPar: deed(
    '...ee... eeeeeeee e..ee..e e..ee..e bb.ee.bb bb.ee.bb ...ee... ..6666..',
    ({ player: { toPar, played } }) => played > 1 && toPar === 0 && ['Level with par!', played],
  ),
  birdie: deed(
    '....bb.. ...bb0be b..bbbb. bbbbbbf. .b99bff. ..bbff.. ...e.e.. ........',
    ({ holes }) => {
      const count = holes.filter(isUnderPar).length;
      return count > 0 && [`Beat par on ${counted(count, 'hole')}!`, count];
    },
  ),
  mostHoles: deed(ICONS.trophy, ({ card, player, opponents }) => {
    const count = holesWon(card, player);
    const isMost = opponents.every((other) => holesWon(card, other) < count);
    return count > 1 && isMost && ['Won the most holes!'];
  }),
  bestOnHole: deed(
    'cc....99 .cc..99. ..cc99.. ..eeee.. .eefeee. .eeeeee. .eeee6e. ..eeee..',
    ({ holes }) => {
      const best = greatest(holes.filter(isWon), ({ margin = 0 }) => margin);
      return best && [`Best of all on hole ${best.number}!`, best.margin ?? 0];
    },
  ),
  parRun: deed(
    '........ fc.fe.fb fc.fe.fb f..f..f. f..f..f. f..f..f. aaaaaaaa ........',
    ({ holes }) => {
      const run = longestRun(holes, isPar);
      return run > 1 && [`${run} pars in a row!`, run];
    },
  ),
  bouncedBack: deed(
    '.....ee. ....efee b...eeee .b...ee. .b...b.. ..b.b... ...b.... aaaaaaaa',
    ({ holes }) => {
      const backs = steps(holes).filter(([before, after]) => before.toPar > 1 && after.toPar <= 0);
      const [, back] = backs[0] ?? [];
      return back && [`Bounced back, hole ${back.number}!`, backs.length];
    },
  ),
  grandFinish: deed(
    '7f8f8f8. 78f8f8f. 7f8f8f8. 78f8f8f. 7....... 7....... 7....... 7.......',
    ({ card, holes }) => {
      const last = holes.find(({ index }) => index === card.holesPlayed - 1);
      return (
        card.isOver &&
        holes.length > 1 &&
        last &&
        last.toPar <= 0 && ['A grand finish!', -last.toPar]
      );
    },
  ),
  flyingStart: deed(
    '....eee. ...eee.. ..eee... .eeeeee. ...eee.. ..eee... ..ee.... .e......',
    ({ holes: [first, second] }) =>
      first && second && first.toPar <= 0 && ['A flying start!', -first.toPar],
  ),
  par: deed(ICONS.tick, ({ holes }) => {
    const count = holes.filter(isPar).length;
    return count > 0 && [`Made par on ${counted(count, 'hole')}!`, count];
  }),
  climbed: deed(
    '.6....6. .666666. .6....6. .666666. .6....6. .666666. .6....6. aaaaaaaa',
    ({ places }) => {
      const climb = Math.max(...places) - (places.at(-1) ?? 0);
      return climb > 0 && [`Climbed ${counted(climb, 'place')}!`, climb];
    },
  ),
  jointBest: deed(
    '........ .cc..99. .cc..99. ........ .ee..ee. efeeefee eeeeeeee .ee..ee.',
    ({ card, holes }) => {
      // It is no praise to be joint best where everybody was stuck.
      const isFine = ({ index, par, toPar }: Played): boolean =>
        toPar < 2 || card.players.some(({ scores }) => (scores[index] ?? 0) > par + toPar);
      const shared = holes.filter((hole) => hole.margin === 0 && isFine(hole));
      const best = greatest(shared, ({ toPar }) => -toPar);
      return best && [`Joint best on hole ${best.number}!`, -best.toPar];
    },
  ),
  secondHalf: deed(
    '......aa ......aa ...ee.aa ...ee.aa cc.ee.aa cc.ee.aa cc.ee.aa ffffffff',
    ({ holes }) => {
      const half = holes.length >> 1;
      const gain =
        sum(toPars(holes.slice(0, half))) - sum(toPars(holes.slice(holes.length - half)));
      return gain > 0 && ['Stronger at the end!', gain];
    },
  ),
  steady: deed(
    '...bb... ..b..b.. ...bb... .bbbbbb. ...bb... b..bb..b bb.bb.bb .bbbbbb.',
    ({ holes }) =>
      holes.length > 2 &&
      worstOf(holes) <= 2 &&
      worstOf(holes) - Math.min(...toPars(holes)) <= 1 && ['Steady as a rock!', -worstOf(holes)],
  ),
  bestHole: deed(
    '........ ..bbbb.. .bfbbbb. bfbbbb9b .bbbb9b. ..bb9b.. ...bb... ........',
    ({ holes }) => {
      const best = greatest(holes, ({ toPar }) => -toPar);
      const gain = best ? worstOf(holes) - best.toPar : 0;
      return best && gain > 0 && [`Shone most on hole ${best.number}!`, gain];
    },
  ),
  played: deed(
    ICONS.flag,
    ({ card, player: { played } }) =>
      played > 0 && [
        played > 1 && played === card.holeCount
          ? `Played all ${played} holes!`
          : `Played ${counted(played, 'hole')}!`,
        played,
      ],
  ),
  joinedIn: deed(
    ICONS.plus,
    ({ holes: [first] }) => first && first.index > 0 && [`Joined in at hole ${first.number}!`],
  ),
  longHole: deed(
    '...f.... ..fff... ..f7f... .77777.. .777877. 77777877 77877787 aaaaaaaa',
    ({ holes }) => {
      const longest = greatest(holes, ({ par }) => par);
      return longest && [`Took on a par ${longest.par}!`, longest.par];
    },
  ),
  toTheEnd: deed(ICONS.heart, ({ card, player }) => {
    const isThere = player.scores[card.holesPlayed - 1] != null;
    return isThere && [card.isOver ? 'Saw it through!' : 'Keeps on going!'];
  }),
  ownWork: deed(
    '...ee... ...ee... ..eee... 9eeeeeee 9eeeeee6 9eeeeeee 9eeeeee6 9.eeeee.',
    ({ card, player: { played, marks, knockedIn } }) =>
      played > 0 &&
      marks.length === 0 &&
      knockedIn.length === 0 &&
      !sharesScore(card.mode) && ['All their own work!'],
  ),
  caddie: deed(
    '..eeee.. .efeeee. .eeeeee. .eeeeee. ..eeee.. ...77... ..7777.. ...77...',
    ({ player }) => player.marks.includes('caddie') && ['Wise to ask the caddie!'],
  ),
  fromTheStart: deed(
    '...ff... ..ffff.. ..ffff.. ...ff... ..cccc.. ...cc... ...cc... aaaaaaaa',
    ({ holes: [first] }) => first?.index === 0 && ['There from the start!'],
  ),
  wentAsFar: deed(
    '...6.... eeeeeee. e6666eee eeeeeee. ...6.... ...6.... ...6.... aaaaaaaa',
    ({ card, holes }) => {
      const last = holes.at(-1);
      return last && last.index < card.holesPlayed - 1 && [`Made it to hole ${last.number}!`];
    },
  ),
  ready: deed(ICONS.ball, ({ player }) => player.played === 0 && ['Ready to tee off!']),
  animal: {
    picture: ({ badge }) => BADGE_ART[badge],
    claim: ({ player }) => [`A splendid ${player.badge}!`],
  },
  company: deed(ICONS.people, ({ card }) => card.players.length > 1 && ['Good company!']),
  colour: {
    picture: ({ colour }) =>
      art(
        '.##..##. ######## ######## #.####.# ..####.. ..####.. ..####.. ........'.replaceAll(
          '#',
          colour.toString(16),
        ),
      ),
    claim: ({ player }) => [`Dashing in ${COLOUR_NAMES[player.colour]}!`],
  },
  scored: deed(ICONS.card, ({ player }) => player.played > 0 && ['On the scoreboard!']),
  party: deed(
    '.cc..... cfcc.bb. ccccbfbb .cc.bbbb ..7..bb. ..7..7.. ...77... ...7....',
    ({ card: { players } }) => players.length > 1 && [`One of a party of ${players.length}!`],
  ),
  cleanCard: deed(ICONS.pencil, ({ player }) => player.played === 0 && ['A spotless card!']),
  scoreToCome: deed(ICONS.target, ({ player }) => player.played === 0 && ['A first score awaits!']),
  came: deed(ICONS.play, () => ['Came along to play!']),
} satisfies Record<string, Deed>;

export type DeedKind = keyof typeof DEEDS;
