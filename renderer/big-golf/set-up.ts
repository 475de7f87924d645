import type { HoleOffer } from '../core/hole-choice.ts';
import type { Pace } from '../core/playing-time.ts';
import type { Mode, Seat } from '../core/round.ts';
import { numbered } from '../core/start-round.ts';
import { type Change, changeSettings, given } from '../ui/change.ts';
import { beginRound } from '../ui/round.ts';
import { chosenRules, type Offer, withChosenHoles } from '../ui/set-up.ts';
import type { State } from '../ui/state.ts';
import { drawThumbnail } from './pictures/thumbnail.ts';
import { BIG_NINE } from './rules/course.ts';
import type { BigGolfHole } from './rules/layout.ts';

const SOURCE = 'links';
/** Only one ball is ever in view, and balls this far apart would never meet. */
const MODES: readonly Mode[] = ['single', 'team'];
const PACE: Pace = { strokes: 6, teamStrokes: 4.5, strokeSeconds: 15 };

const holeAt = (number: number): BigGolfHole => BIG_NINE.holes[number - 1] as BigGolfHole;

const holeOffer = ({ settings }: State): HoleOffer => ({
  source: SOURCE,
  holeCount: BIG_NINE.holes.length,
  choices: ['next', 'all'],
  wanted: [settings.bigGolfHoles],
});

export const bigGolfOffer = (state: State): Offer => ({
  course: BIG_NINE.name,
  holes: holeOffer(state),
  chooseHoles: (bigGolfHoles) => changeSettings({ bigGolfHoles }),
  holeName: (number) => holeAt(number).name,
  drawHole: (screen, number, box) => drawThumbnail(screen, holeAt(number), box),
  modes: MODES,
  pace: PACE,
  houseRows: [],
});

export const beginBigGolf = (players: Seat[]): Change =>
  given(({ state }) => {
    const { mode, house } = chosenRules(state, MODES);
    return withChosenHoles(holeOffer(state), (numbers) =>
      beginRound({
        game: 'links',
        source: SOURCE,
        mode,
        house: { ...house, limit: null, lipOut: false },
        players,
        course: { ...BIG_NINE, holes: numbers.map(holeAt) },
        ...numbered(numbers),
      }),
    );
  });
