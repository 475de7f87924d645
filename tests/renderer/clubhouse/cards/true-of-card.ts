// Reads a sentence of praise as a sceptic would, with the card in hand and none of the game's code.

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const COLOURS = {
  silver: 7,
  blue: 9,
  green: 10,
  turquoise: 11,
  red: 12,
  pink: 13,
  yellow: 14,
  white: 15,
};

export function isTrue(words, card, me) {
  const others = card.players.filter((player) => player !== me);
  const overs = (player) =>
    card.holes.map(({ par }, hole) => (player.scores[hole] ? player.scores[hole] - par : null));
  const over = overs(me);
  const mine = over.filter((each) => each !== null);
  const at = (number) => card.holes.findIndex((hole) => hole.number === number);
  const theirs = (hole, player = me) =>
    card.players.flatMap((other) => (other !== player && other.scores[hole]) || []);
  const wins = (player) =>
    player.scores.map(
      (score, hole) =>
        score &&
        theirs(hole, player).length &&
        theirs(hole, player).every((their) => their > score),
    );
  const marked = (test) => over.map((each) => (each !== null && test(each) ? 'x' : ' ')).join('');
  const lastHole = card.holesPlayed - 1;
  const stayers = others.filter(({ played }) => played === card.holesPlayed);
  const netAfter = (player, holes) =>
    total(player.scores.slice(0, holes)) - Math.round((player.headStart * holes) / 10);
  const places = mine.map(
    (_, hole) =>
      1 + stayers.filter((other) => netAfter(other, hole + 1) < netAfter(me, hole + 1)).length,
  );
  const isRace = card.mode !== 'team' && stayers.length > 0 && me.played === card.holesPlayed;
  const aces = me.scores.filter((score, hole) => score === 1 && !me.knockedIn.includes(hole));
  const half = Math.floor(mine.length / 2);

  const checks = {
    'A hole in one!': () => aces.length === 1 && card.mode !== 'team',
    'N holes in one!': (n) => aces.length === n && card.mode !== 'team',
    'N under on hole N!': (n, hole) => over[at(hole)] === -n,
    'N under par!': (n) => total(mine) === -n,
    'A comeback to the top!': () =>
      isRace && card.leaders.includes(me) && places.some((place) => place > 1),
    'N in a row under par!': (n) => marked((each) => each < 0).includes('x'.repeat(n)),
    'A lucky bump!': () => me.knockedIn.length > 0,
    'Never over par!': () => mine.length > 0 && mine.every((each) => each <= 0),
    'In front all the way!': () => isRace && places.every((place) => place === 1),
    'The fewest strokes!': () => isRace && stayers.every((other) => other.total > me.total),
    'Level with par!': () => mine.length > 0 && total(mine) === 0,
    'Beat par on N holes!': (n) => mine.filter((each) => each < 0).length === n,
    'Won the most holes!': () =>
      others.every((other) => wins(other).filter(Boolean).length < wins(me).filter(Boolean).length),
    'Best of all on hole N!': (hole) => wins(me)[at(hole)],
    'N pars in a row!': (n) => marked((each) => each === 0).includes('x'.repeat(n)),
    'Bounced back, hole N!': (hole) => over[at(hole) - 1] > 0 && (over[at(hole)] ?? 1) <= 0,
    'A grand finish!': () => (over[lastHole] ?? 1) <= 0,
    'A flying start!': () => mine[0] <= 0,
    'Made par on N holes!': (n) => mine.filter((each) => each === 0).length === n,
    'Climbed N places!': (n) => isRace && places.includes(places.at(-1) + n),
    'Joint best on hole N!': (hole) => Math.min(...theirs(at(hole))) === me.scores[at(hole)],
    'Stronger at the end!': () => total(mine.slice(-half)) < total(mine.slice(0, half)),
    'Steady as a rock!': () => new Set(mine).size <= 2 && mine.every((each) => each <= 2),
    'Shone most on hole N!': (hole) => over[at(hole)] === Math.min(...mine),
    'Played all N holes!': (n) => mine.length === n && n === card.holeCount,
    'Played N holes!': (n) => mine.length === n,
    'Joined in at hole N!': (hole) => at(hole) > 0 && me.scores.findIndex(Boolean) === at(hole),
    'Took on a par N!': (n) => card.holes.some(({ par }, hole) => par === n && me.scores[hole]),
    'Saw it through!': () => card.isOver && me.scores[lastHole],
    'All their own work!': () =>
      me.marks.length + me.knockedIn.length === 0 && card.mode !== 'team',
    'Wise to ask the caddie!': () => me.marks.includes('caddie'),
    'There from the start!': () => me.scores[0],
    'Made it to hole N!': (hole) => me.scores.findLastIndex(Boolean) === at(hole),
    'Ready to tee off!': () => mine.length === 0,
    'A spotless card!': () => mine.length === 0,
    'A first score awaits!': () => mine.length === 0,
    [`A splendid ${me.badge}!`]: () => true,
    'Good company!': () => others.length > 0,
    'On the scoreboard!': () => mine.length > 0,
    'One of a party of N!': (n) => others.length + 1 === n,
    'Came along to play!': () => true,
  };
  const [, colour] = words.match(/^Dashing in (\w+)!$/) ?? [];
  if (colour) return COLOURS[colour] === me.colour;
  const pattern = words.replace(/\b1 (hole|place)!/, '1 $1s!').replace(/\d+/g, 'N');
  return Boolean(checks[pattern]?.(...(words.match(/\d+/g) ?? []).map(Number)));
}
