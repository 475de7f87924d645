import type { Trick } from './trick-shot.ts';

/** Enough to guess the line from. */
export const TIPS: Readonly<Record<Trick, string>> = {
  banks: 'Bounce it off the walls.',
  bumper: 'Let a bumper kick it.',
  pipe: 'Send it through the pipe.',
  ramp: 'Fly it off the ramp.',
  ferry: 'Catch the ferry.',
  roulette: 'Ride the wheel.',
  rail: 'Slip it through the gate.',
  windmill: 'Slip it between the sails.',
  drawbridge: 'Cross while the bridge is down.',
  bear: 'Sneak it past the bear.',
  slope: 'Let the slope turn it.',
  bowl: 'Let it be pulled round.',
  mound: 'Curl it off the hump.',
};
