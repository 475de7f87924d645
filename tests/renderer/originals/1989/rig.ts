import { lieOf } from '../../../../renderer/minigolf/referee.ts';
import { bestStroke } from '../../../../renderer/minigolf/solver/best-stroke.ts';
import { HEIGHT, point, WIDTH } from '../../../../renderer/tandy/framebuffer.ts';
import { YELLOW } from '../../../../renderer/tandy/palette.ts';
import { keysToAim } from '../../../e2e/support/family.ts';
import { playersNamed, startRig } from '../../app/rig.ts';
import { placesOf } from '../../app/sight.ts';

export const FAMILY = playersNamed(['Ann', 'Ben']);

export const topOf = (rig) => rig.app.state().routes.at(-1);
export const roundIn = (rig) => rig.app.state().round;
export const shows = (rig, text) => placesOf(rig.pixels(), text).length > 0;

export async function answer(rig, ...answers) {
  for (const text of answers) {
    rig.type(text);
    await rig.press('Enter');
  }
}

export async function atQuestions(options = {}) {
  const rig = startRig({ players: FAMILY, ...options });
  await rig.choose('The 1989 game', 'Play');
  return rig;
}

export async function atFirstTee(names = ['Ann', 'Ben'], options = {}) {
  const rig = await atQuestions(options);
  await answer(rig, `${names.length}`, ...names);
  return rig;
}

/** The middle of the yellow on the board. */
export function ballOn(screen) {
  const places = [];
  for (let y = 16; y < HEIGHT - 16; y++)
    for (let x = 0; x < WIDTH; x++) if (point(screen, x, y) === YELLOW) places.push([x, y]);
  return [0, 1].map((axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length);
}

export async function hit(rig, { angle, power }) {
  await rig.press(...keysToAim(topOf(rig).aim.angle, angle), `${power}`);
}

/** Runs the clock until another screen is on top, and gives the ticks that it took. */
export function ticksToLeave(rig) {
  const { visit } = rig.app.state();
  for (let ticks = 1; ticks < 2000; ticks++) {
    rig.tick();
    if (rig.app.state().visit !== visit) return ticks;
  }
  throw new Error(`Still at ${topOf(rig).name}`);
}

export function bestFor(rig) {
  const round = roundIn(rig);
  const { terrain, from } = lieOf(round, round.turn);
  return bestStroke(terrain, from);
}

/** Plays well by keys, after so many wasted taps, until the ball lies in the cup. Gives the strokes. */
export async function holeOut(rig, wasted = 0) {
  let strokes = 0;
  for (; topOf(rig).name === 'aim'; strokes++) {
    await hit(rig, strokes < wasted ? { angle: strokes % 2 ? 270 : 90, power: 1 } : bestFor(rig));
    ticksToLeave(rig);
  }
  return strokes;
}

/** Everybody plays the hole, each wasting so many strokes, up to the totals. Gives their strokes. */
export async function playHole(rig, wasted = [0, 1]) {
  const strokes = [];
  for (const taps of wasted) {
    strokes.push(await holeOut(rig, taps));
    ticksToLeave(rig);
  }
  return strokes;
}
