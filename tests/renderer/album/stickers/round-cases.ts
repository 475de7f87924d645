import { HOUSE_1989 } from '../../../../renderer/core/round.ts';
import { across } from '../../minigolf/holes.ts';
import {
  ANN,
  BEN,
  CAT,
  FINISH,
  links,
  PICK_UP,
  putt,
  ROBOT,
  SINK,
  score,
  shot,
  TAP,
  times,
  UNDO,
  yard,
} from './rounds.ts';

const HELPED_ANN = { ...ANN, help: 'lots' };

const alone = yard();
const among = (...pieces) => yard({ pieces });
const pair = (setUp) => yard({ players: [ANN, BEN], ...setUp });
const timed = (kind, right) => among(across(kind, 80, right, { period: 720 }));

const [bear, mill, bridge] = [timed('bear', 96), timed('windmill', 110), timed('drawbridge', 110)];
const pipe = among({ kind: 'pipe', from: [140, 100], to: [200, 70] });
const ramp = (left) => among({ kind: 'ramp', box: [left, 90, left + 20, 110], out: 0 });
const ferry = among(across('water', 100, 210), {
  kind: 'ferry',
  box: [100, 90, 120, 110],
  to: [200, 100],
  period: 720,
});
const rink = among({ kind: 'ice', box: [100, 95, 110, 105] });
const bumperBalls = (players) => yard({ mode: 'knocks', cup: [120, 100], players });
const team = pair({ mode: 'team' });
const withRobot = (holes, ann = ANN) => yard({ holes, players: [ann, ROBOT] });
const in1989 = yard({ holes: 18, house: HOUSE_1989 });
const nine = yard({ holes: 9 });

/** Each hole's scores, in the order of the seats. */
const card = (...holes) => holes.flat().flatMap(score);

/** For each sticker that a round can earn, rounds in which Ann wins it, and in which she just fails to. */
export const ROUND_CASES = {
  inTheCup: {
    wins: {
      'a putt that drops': () => alone(TAP, putt(1, 5)),
      'a shot of big golf that drops': () => links(2)(shot('1W', 4, 16)),
    },
    misses: {
      'two degrees wider': () => alone(TAP, putt(3, 5)),
      'being helped in at the limit': () => alone(times(7, TAP)),
      'a putt that is taken back': () => alone(SINK, UNDO),
      "a team-mate's putt": () => team(TAP, SINK),
      'being knocked in': () => bumperBalls([ANN, BEN])(putt(0, 2), putt(0, 3)),
    },
  },
  splash: {
    wins: {
      'reaching the water': () => among(across('water', 88, 120))(putt(0, 2)),
      'a lake in big golf': () => links(8)(shot('1W', 340, 16)),
    },
    misses: {
      'stopping a pixel short': () => among(across('water', 89, 120))(putt(0, 2)),
      'a degree clear of the lake': () => links(8)(shot('1W', 341, 16)),
      'going out of bounds': () => links(8)(shot('4W', 341, 17)),
    },
  },
  boing: {
    wins: { 'five banks': () => alone(putt(55, 7)) },
    misses: { 'four banks': () => alone(putt(90, 6)) },
  },
  sand: {
    wins: {
      'reaching the sand': () => among(across('sand', 88, 120))(putt(0, 2)),
      'a bunker in big golf': () => links(1)(shot('1W', 352, 19)),
    },
    misses: {
      'stopping a pixel short': () => among(across('sand', 89, 120))(putt(0, 2)),
      'a degree clear of the bunker': () => links(1)(shot('1W', 353, 19)),
    },
  },
  snatched: {
    wins: { 'meeting the bear': () => bear(putt(0, 3, 160)) },
    misses: { 'a second sooner': () => bear(putt(0, 3, 100)) },
  },
  birdie: {
    wins: {
      'one under par': () => alone(SINK),
      "the team's birdie": () => team(TAP, SINK),
    },
    misses: { par: () => alone(score(2)), 'a second try': () => alone(TAP, UNDO, SINK) },
  },
  ace: {
    wins: {
      'one putt': () => alone(SINK),
      'one shot': () => links(2)(shot('1W', 4, 16)),
      'her own tee shot in One team': () => team(SINK),
      'one putt, after an undo on another hole': () => nine(TAP, UNDO, score(2), SINK),
    },
    misses: {
      'two putts': () => alone(score(2)),
      'a shot a degree off': () => links(2)(shot('1W', 5, 16)),
      'a second try': () => alone(TAP, UNDO, SINK),
      "a team-mate's tee shot": () => team(TAP, SINK),
      'a 1 from being knocked in': () => bumperBalls([ANN, BEN])(putt(0, 2), putt(0, 3)),
    },
  },
  nineHoles: {
    wins: { 'nine, with one helped in': () => nine(times(8, SINK), times(7, TAP)) },
    misses: { 'eight and a pick-up': () => nine(times(8, SINK), PICK_UP) },
  },

  pastTheBear: {
    wins: { 'crossing his beat': () => bear(putt(0, 3, 100)) },
    misses: {
      'being caught on it': () => bear(putt(0, 3, 160)),
      'stopping on it': () => bear(putt(0, 2)),
    },
  },
  windmill: {
    wins: { 'the open door': () => mill(putt(0, 3, 400)) },
    misses: {
      'the door as it shuts': () => mill(putt(0, 3, 420)),
      'stopping inside': () => mill(putt(0, 2)),
    },
  },
  drawbridge: {
    wins: { 'the deck': () => bridge(putt(0, 3, 400)) },
    misses: {
      'the deck as it rises': () => bridge(putt(0, 3, 420)),
      'falling off its side': () => bridge(putt(10, 3)),
    },
  },
  pipe: {
    wins: { 'its mouth': () => pipe(putt(1, 3)) },
    misses: { 'rolling by it': () => pipe(putt(3, 3)) },
  },
  ramp: {
    wins: { 'flying off its lip': () => ramp(60)(putt(0, 3)) },
    misses: { 'rolling back from its lip': () => ramp(90)(putt(0, 3)) },
  },
  ferry: {
    wins: { 'catching the raft': () => ferry(putt(0, 3)) },
    misses: { 'coming when it has gone': () => ferry(putt(0, 3, 240)) },
  },
  ice: {
    wins: { 'over the ice and in': () => rink(SINK) },
    misses: {
      'over the ice and wide': () => rink(putt(3, 5)),
      'round the ice and in': () => rink(putt(22, 6)),
    },
  },
  threeBankAce: {
    wins: { 'three banks': () => alone(putt(35, 6)) },
    misses: {
      'two banks': () => alone(putt(38, 6)),
      'three banks and wide': () => alone(putt(33, 6)),
      'three banks, but a second try': () => alone(TAP, UNDO, putt(35, 6)),
    },
  },

  party: {
    wins: {
      'three people': () => yard({ players: [ANN, BEN, { name: 'Guest' }] })(times(3, SINK)),
    },
    misses: {
      'two people and a robot': () => yard({ players: [ANN, BEN, ROBOT] })(times(3, SINK)),
      'a third who picks up': () => yard({ players: [ANN, BEN, CAT] })(SINK, SINK, PICK_UP),
    },
  },
  teamwork: {
    wins: {
      'the nearer ball': () => team(putt(0, 3), putt(0, 2)),
      'with lots of help, which strikes last': () =>
        pair({ mode: 'team', players: [HELPED_ANN, BEN] })(putt(0, 2), putt(0, 3)),
    },
    misses: {
      'the further ball': () => team(putt(0, 2), putt(0, 3)),
      'a team of one': () => yard({ mode: 'team' })(putt(0, 3)),
    },
  },
  knockIn: {
    wins: {
      'knocking Ben in': () => bumperBalls([BEN, ANN])(putt(0, 2), putt(0, 3)),
      'being knocked in': () => bumperBalls([ANN, BEN])(putt(0, 2), putt(0, 3)),
      'playing that hole with lots of help': () =>
        bumperBalls([HELPED_ANN, BEN, CAT])(putt(0, 2), putt(0, 3), TAP),
    },
    misses: {
      'lots of help, on a hole where the knock goes wide': () =>
        bumperBalls([HELPED_ANN, BEN, CAT])(putt(0, 2), putt(2, 3), TAP),
      'knocking Ben wide': () => bumperBalls([BEN, ANN])(putt(0, 2), putt(2, 3)),
      'watching Cat knock Ben in': () =>
        bumperBalls([ANN, BEN, CAT])(putt(90, 1), putt(0, 2), putt(0, 3)),
    },
  },
  homeMade: {
    wins: { 'with Ben': () => pair({ source: 'own:yard' })(SINK, SINK) },
    misses: {
      'with a robot': () => yard({ source: 'own:yard', players: [ANN, ROBOT] })(SINK, SINK),
      'before Ben has finished': () => pair({ source: 'own:yard' })(SINK, TAP),
      'on a numbered course': () => pair({ source: 'seed:1' })(SINK, SINK),
    },
  },
  robot: {
    wins: {
      'by a stroke': () => withRobot(3)(card([1, 2], [1, 1], [1, 1])),
      'by a head start': () =>
        withRobot(3, { ...ANN, headStart: 10 })(card([2, 1], [2, 1], [1, 1])),
    },
    misses: {
      'a tie': () => withRobot(3)(card([1, 2], [2, 1], [1, 1])),
      'over two holes': () => withRobot(2)(card([1, 2], [1, 1])),
      'leading with a hole to play': () => withRobot(4)(card([1, 2], [1, 1], [1, 1])),
      'beating a person': () => pair({ holes: 3 })(card([1, 2], [1, 1], [1, 1])),
    },
  },
  comeback: {
    wins: {
      'from three behind': () => pair({ holes: 2 })(card([4, 1], [1, 5])),
      'to share the trophy': () => pair({ holes: 2 })(card([4, 1], [1, 4])),
    },
    misses: {
      'from two behind': () => pair({ holes: 2 })(card([3, 1], [1, 5])),
      'falling a stroke short': () => pair({ holes: 2 })(card([4, 1], [1, 3])),
      'leading with a hole to play': () => pair({ holes: 3 })(card([4, 1], [1, 5])),
      'when a head start made it two': () =>
        yard({ holes: 2, players: [{ ...ANN, headStart: 10 }, BEN] })(card([4, 1], [1, 5])),
      'when the leader went home': () =>
        pair({ holes: 2 })(card([4, 1]), { type: 'leave', seat: 1 }, SINK),
    },
  },
  oldGame: {
    wins: { 'one hole': () => in1989(score(2)) },
    misses: {
      'picking up': () => in1989(TAP, PICK_UP),
      "its holes by today's rules": () => yard({ source: '1989' })(SINK),
    },
  },
  wholeOldGame: {
    wins: { eighteen: () => in1989(times(18, SINK)) },
    misses: { seventeen: () => in1989(times(17, SINK), FINISH) },
  },

  bigDrive: {
    wins: { '205 metres': () => links(1)(shot('1W', 0, 18)) },
    misses: {
      '199 metres': () => links(1)(shot('4W', 0, 18)),
      'as far, but out of bounds': () => links(1)(shot('1W', 341, 19)),
    },
  },
  tree: {
    wins: { 'hitting one': () => links(1)(shot('1W', 12, 17)) },
    misses: { 'a degree clear of it': () => links(1)(shot('1W', 13, 17)) },
  },
  longPutt: {
    wins: { 'from 10.3 metres': () => links(2)(shot('1W', 3, 15), shot('PT', 17, 12)) },
    misses: {
      'from 9.8 metres': () => links(2)(shot('3I', 1, 16), shot('PT', 47, 12)),
      'a degree wide': () => links(2)(shot('1W', 3, 15), shot('PT', 16, 12)),
    },
  },
  underPar: {
    wins: { 'by one over nine': () => nine(SINK, times(8, score(2))) },
    misses: {
      'level par': () => nine(times(9, score(2))),
      'over eight': () => nine(times(8, SINK), FINISH),
      'with a hole to play': () => yard({ holes: 10 })(times(9, SINK)),
      'with an undo': () => nine(TAP, UNDO, times(9, SINK)),
      'as a team': () => pair({ mode: 'team', holes: 9 })(times(9, SINK)),
    },
  },
};
