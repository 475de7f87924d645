import {
  type Line,
  lastHoleOf,
  type PlayerLine,
  type Scorecard,
  sum,
} from '../../core/scorecard.ts';
import { counted } from '../../core/wording.ts';

type Played = {
  readonly number: number;
  readonly toPar: number;
  readonly wasBest: boolean;
};

function holesPlayed(card: Scorecard, player: Line): Played[] {
  return card.holes.flatMap(({ number, par }, hole) => {
    const score = player.scores[hole];
    if (score == null) return [];
    const others = card.players.flatMap((other) =>
      other === player ? [] : (other.scores[hole] ?? []),
    );
    return [
      {
        number,
        toPar: score - par,
        wasBest: others.length > 0 && score < Math.min(...others),
      },
    ];
  });
}

const times = (count: number): string => (count === 1 ? 'once' : `${count} times`);

/**
 * The finest true thing to be said of a player's round, or a team's. It has 24 letters at most, and
 * 18 where it stands beside the two totals of a head start.
 */
export function praise(card: Scorecard, player: Line & Partial<PlayerLine>): string {
  const isBrief = card.hasHeadStarts;
  const played = holesPlayed(card, player);
  const count = (test: (hole: Played) => boolean): number => played.filter(test).length;
  const aces = player.aces.length;
  const underPar = count(({ toPar }) => toPar < 0);
  const pars = count(({ toPar }) => toPar === 0);
  const won = played.find(({ wasBest }) => wasBest);
  const half = played.length >> 1;
  const toParOver = (holes: Played[]): number => sum(holes.map(({ toPar }) => toPar));
  const onSome = (holes: number): string =>
    isBrief ? times(holes) : `on ${counted(holes, 'hole')}`;

  if (aces > 0) return aces === 1 ? 'A hole in one!' : `${aces} holes in one!`;
  if (player.toPar < 0) return `${-player.toPar} under par!`;
  if (underPar > 0) return `Beat par ${onSome(underPar)}!`;
  if (won) return `Best ${isBrief ? '' : 'of all '}on hole ${won.number}!`;
  if (player.knockedIn?.length) return 'A lucky bump!';
  if (pars > 0) return `Made par ${onSome(pars)}!`;
  if (half > 0 && toParOver(played.slice(-half)) < toParOver(played.slice(0, half)))
    return isBrief ? 'A strong finish!' : 'A strong second half!';
  if (played.length > 0) return `Played ${counted(played.length, 'hole')}!`;
  return isBrief ? 'Came to play!' : 'Came along to play!';
}

/** For the podium, where one who has gone is not there to be praised. */
export const remarkOn = (card: Scorecard, player: PlayerLine): string =>
  player.hasLeft
    ? `Left after hole ${lastHoleOf(card, player)}${card.hasHeadStarts ? '' : '.'}`
    : praise(card, player);

const UNDER_PAR_NAMES = ['Par!', 'Birdie!', 'Eagle!', 'Albatross!'];

export const scoreName = (strokes: number, par: number): string =>
  strokes === 1
    ? 'Hole in one!'
    : (UNDER_PAR_NAMES[Math.min(par - strokes, 3)] ?? `In for ${strokes}!`);
