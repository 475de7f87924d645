import fnv1a from '@sindresorhus/fnv1a';
import * as v from 'valibot';
import { layoutOf } from './layout.ts';
import {
  BADGES,
  HELP_LEVELS,
  IdSchema,
  NameSchema,
  PLAYER_COLOURS,
  type Roster,
} from './player.ts';
import type { Take } from './referee.ts';
import { onceFor } from './remember.ts';
import { GAMES, HouseRulesSchema, type Round, SpotSchema } from './round.ts';
import { startRound } from './start-round.ts';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The best score on one hole, with all that it takes to watch it once its card has gone. */
export const HonourSchema = v.object({
  holder: v.object({
    id: IdSchema,
    name: NameSchema,
    badge: v.picklist(BADGES),
    colour: v.picklist(PLAYER_COLOURS),
  }),
  score: v.pipe(Count, v.minValue(1)),
  /** As it was played, for a hole that states none. */
  par: v.pipe(Count, v.minValue(1)),
  /** The round's id, and when it started, in milliseconds since 1970. */
  round: IdSchema,
  time: Count,
  hadCaddie: v.optional(v.boolean()),
  game: v.picklist(GAMES),
  rules: Count,
  house: HouseRulesSchema,
  /** Big golf's luck comes from these three. */
  seed: Count,
  hole: v.pipe(Count, v.maxValue(98)),
  seat: v.pipe(Count, v.maxValue(255)),
  strokes: v.array(
    v.object({
      /** The strokes so far, and where the ball lay; null on the tee. */
      strokes: Count,
      ball: v.nullable(SpotSchema),
      help: v.picklist(HELP_LEVELS),
      stroke: v.looseObject({ type: v.literal('stroke') }),
    }),
  ),
});
export type Honour = v.InferOutput<typeof HonourSchema>;

/** Any course of either game, or a round's copy of one. */
export type AnyCourse = {
  readonly name: string;
  readonly holes: readonly object[];
  readonly curves?: unknown;
};

const keysOf = onceFor((_hole: object) => new Map<unknown, string>());

/** Honours are stored under this, so it must never change. It follows a hole that is renamed or moved. */
export function holeKey({ holes, curves }: AnyCourse, index: number): string {
  const hole = holes[index] ?? {};
  const key =
    keysOf(hole).get(curves) ?? fnv1a(layoutOf([hole], curves), { size: 64 }).toString(36);
  keysOf(hole).set(curves, key);
  return key;
}

/** As they are today. One who has left the roster stays as they played. */
export const holderOf = ({ holder }: Honour, { players }: Roster): Honour['holder'] =>
  players.find(({ id }) => id === holder.id) ?? holder;

export const wasHelped = ({ hadCaddie, strokes }: Honour): boolean =>
  hadCaddie === true || strokes.some(({ help }) => help !== 'none');

/** Its strokes on that hole of the course, ready for a film, with the holder alone on the green. */
export function takesOfHonour(
  honour: Honour,
  course: AnyCourse,
  index: number,
  roster: Roster,
): Take[] {
  const { game, rules, house, seed, hole, seat } = honour;
  const { name, badge, colour } = holderOf(honour, roster);
  const holes = Array(hole + 1).fill({ par: honour.par, ...course.holes[index] });
  return honour.strokes.map(({ strokes, ball, help, stroke }) => {
    const turn = { hole, seat, strokes, ball };
    const round: Round = startRound({
      game,
      rules,
      house,
      seed,
      course: { ...course, holes },
      holeNumbers: holes.map(() => index + 1),
      players: Array.from({ length: seat + 1 }, (_, at) => ({
        name,
        badge,
        colour,
        help,
        late: at < seat,
      })),
    });
    return { round: { ...round, turn }, turn, stroke };
  });
}
