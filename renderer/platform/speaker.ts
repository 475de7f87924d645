import { type Sound, synthesise } from '../tandy/sound-chip.ts';
import type { Ports } from '../ui/ports.ts';

/** The device stays open this long after a sound, so that a run of clicks does not reopen it. */
const LINGER_MILLISECONDS = 1500;
/** A browser holds sound back until the first key. What waited longer than this is old news. */
const STALE_MILLISECONDS = 1000;

/** Opens the sound device at the first sound, and lets go of it in silence. */
export function createSpeaker(): Pick<Ports, 'play' | 'playTune'> {
  const buffers = new WeakMap<Sound, AudioBuffer>();
  let context: AudioContext | undefined;
  let sounding = 0;
  let linger: ReturnType<typeof setTimeout> | undefined;

  function bufferOf(sound: Sound, audio: AudioContext): AudioBuffer {
    let buffer = buffers.get(sound);
    if (!buffer) {
      const samples = synthesise(sound, audio.sampleRate);
      buffer = audio.createBuffer(1, samples.length, audio.sampleRate);
      buffer.copyToChannel(samples, 0);
      buffers.set(sound, buffer);
    }
    return buffer;
  }

  async function playThrough(sound: Sound, gain: number, stop?: AbortSignal): Promise<void> {
    context ??= new AudioContext();
    const askedAt = performance.now();
    await context.resume();
    if (stop?.aborted || performance.now() - askedAt > STALE_MILLISECONDS) return;
    const source = new AudioBufferSourceNode(context, { buffer: bufferOf(sound, context) });
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    source.start();
    stop?.addEventListener('abort', () => source.stop());
    await new Promise((ended) => source.addEventListener('ended', ended));
  }

  /** With no sound device, or no Web Audio at all, the game plays on in silence. */
  const playOn = (): void => undefined;

  function release(): void {
    if (--sounding > 0) return;
    linger = setTimeout(() => context?.suspend().catch(playOn), LINGER_MILLISECONDS);
  }

  // A browser allows sound once a finger lifts, which is after the touch that asked for it.
  addEventListener('pointerup', () => sounding > 0 && context?.resume().catch(playOn));

  function play(sound: Sound, gain: number, stop?: AbortSignal): void {
    sounding++;
    clearTimeout(linger);
    playThrough(sound, gain, stop).catch(playOn).finally(release);
  }

  return {
    play,
    playTune(sound, gain) {
      const stopper = new AbortController();
      play(sound, gain, stopper.signal);
      return () => stopper.abort();
    },
  };
}
