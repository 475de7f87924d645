import { lengthOf, type Sound, synthesise, VOICES, voicesBorrowedBy } from '../tandy/sound-chip.ts';
import type { Playing, Ports } from '../ui/ports.ts';

/** The device stays open this long after a sound, so that a run of clicks does not reopen it. */
const LINGER_MILLISECONDS = 1500;
/** A browser holds sound back until the first key. What waited longer than this is old news. */
const STALE_MILLISECONDS = 1000;
/** A tune is made a slice at a time, as it plays, so that no frame waits for it. */
const SLICE_SECONDS = 0.5;
const SLICES_AHEAD = 3;
/** Time to make the first slice before it is due. */
const LEAD_SECONDS = 0.05;
/** A level glides to its new value, since a jump would click. */
const GLIDE_SECONDS = 0.008;

const endOf = (source: AudioBufferSourceNode): Promise<unknown> =>
  new Promise((ended) => source.addEventListener('ended', ended));

/** The way from a tune to the device, with a level for the whole and one for each voice. */
function createMixer(audio: AudioContext, gain: number) {
  const input = new ChannelSplitterNode(audio, { numberOfOutputs: VOICES.length });
  const whole = new GainNode(audio, { gain });
  whole.connect(audio.destination);
  const voices = VOICES.map((voice, channel) => {
    const level = new GainNode(audio);
    input.connect(level, channel).connect(whole);
    return { voice, level: level.gain, backAt: 0 };
  });
  return {
    input,
    setGain: (to: number) => whole.gain.setTargetAtTime(to, audio.currentTime, GLIDE_SECONDS),
    lendTo(sound: Sound): void {
      const [now, borrowed] = [audio.currentTime, voicesBorrowedBy(sound)];
      for (const lent of voices.filter(({ voice }) => borrowed.includes(voice))) {
        lent.backAt = Math.max(lent.backAt, now + lengthOf(sound) / 1000);
        lent.level.cancelScheduledValues(now).setTargetAtTime(0, now, GLIDE_SECONDS);
        lent.level.setTargetAtTime(1, lent.backAt, GLIDE_SECONDS);
      }
    },
    close: () => whole.disconnect(),
  };
}
type Mixer = ReturnType<typeof createMixer>;

/** Plays a tune with each voice on a channel of its own, until it ends or is stopped. */
async function stream(tune: Sound, audio: AudioContext, into: AudioNode, stop: AbortSignal) {
  const { sampleRate } = audio;
  const length = Math.round(SLICE_SECONDS * sampleRate);
  const parts = VOICES.map((voice) => tune.filter((note) => note.voice === voice));
  const first = Math.ceil((audio.currentTime + LEAD_SECONDS) * sampleRate);
  const queued: Promise<unknown>[] = [];
  const last = (lengthOf(tune) / 1000) * sampleRate;
  for (let from = 0; from < last && !stop.aborted; from += length) {
    const buffer = audio.createBuffer(parts.length, length, sampleRate);
    parts.forEach((part, channel) => {
      buffer.copyToChannel(synthesise(part, sampleRate, from, from + length), channel);
    });
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(into);
    // After a stall, what is overdue is skipped, or it would all sound at once.
    const due = (first + from) / sampleRate;
    source.start(due, Math.max(0, audio.currentTime - due));
    queued.push(endOf(source));
    if (queued.length === SLICES_AHEAD) await queued.shift();
  }
  await Promise.all(queued);
}

/** Opens the sound device at the first sound, and lets go of it in silence. */
export function createSpeaker(): Pick<Ports, 'play' | 'playTune'> {
  const buffers = new WeakMap<Sound, AudioBuffer>();
  const mixers = new Set<Mixer>();
  const firstFrame = new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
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

  async function openDevice(): Promise<AudioContext> {
    context ??= new AudioContext();
    await context.resume();
    return context;
  }

  /** With no sound device, or no Web Audio at all, the game plays on in silence. */
  const playOn = (): void => undefined;

  function release(): void {
    if (--sounding > 0) return;
    linger = setTimeout(() => context?.suspend().catch(playOn), LINGER_MILLISECONDS);
  }

  function keepAwakeFor(playing: Promise<void>): Promise<void> {
    sounding++;
    clearTimeout(linger);
    return playing.catch(playOn).finally(release);
  }

  // A browser allows sound once a finger lifts, which is after the touch that asked for it.
  addEventListener('pointerup', () => sounding > 0 && context?.resume().catch(playOn));

  async function playThrough(sound: Sound, gain: number): Promise<void> {
    const opening = openDevice();
    const askedAt = performance.now();
    const audio = await opening;
    if (performance.now() - askedAt > STALE_MILLISECONDS) return;
    const source = new AudioBufferSourceNode(audio, { buffer: bufferOf(sound, audio) });
    source.connect(new GainNode(audio, { gain })).connect(audio.destination);
    source.start();
    for (const mixer of mixers) mixer.lendTo(sound);
    await endOf(source);
  }

  /** One that a browser holds back is never stale: unless it is stopped, it starts from the top. */
  function playTune(tune: Sound, firstGain: number): Playing {
    const stopper = new AbortController();
    let gain = firstGain;
    let mixer: Mixer | undefined;

    async function playToEnd(): Promise<void> {
      await firstFrame;
      if (stopper.signal.aborted) return;
      const audio = await openDevice();
      mixer = createMixer(audio, gain);
      mixers.add(mixer);
      await stream(tune, audio, mixer.input, stopper.signal);
      mixers.delete(mixer);
      mixer.close();
    }

    function setGain(to: number): void {
      gain = to;
      mixer?.setGain(to);
    }

    keepAwakeFor(playToEnd()).then(() => stopper.abort());
    return {
      setGain,
      isOver: () => stopper.signal.aborted,
      stop() {
        setGain(0);
        stopper.abort();
      },
    };
  }

  return { play: (sound, gain) => void keepAwakeFor(playThrough(sound, gain)), playTune };
}
