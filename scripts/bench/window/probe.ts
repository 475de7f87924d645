export type Readings = {
  /** Milliseconds of script in each frame. */
  frames: number[];
  /** For each key that changed the picture, the frames until it did: 1 is the next. */
  keyFrames: number[];
  /** Makes the game's clock run faster than the display's. */
  speed: number;
  audio?: AudioContext;
};

export type Probed = Window & { readings: Readings };

/** Runs in the page, and wraps the browser's functions that the game calls. */
export function installProbe(): void {
  const readings: Readings = { frames: [], keyFrames: [], speed: 1 };
  const requestFrame = requestAnimationFrame.bind(window);
  let framesSinceKey: number | undefined;
  Object.assign(window, { readings });

  window.requestAnimationFrame = (callback) =>
    requestFrame((time) => {
      const start = performance.now();
      if (framesSinceKey !== undefined) framesSinceKey++;
      callback(time * readings.speed);
      readings.frames.push(performance.now() - start);
    });

  addEventListener(
    'keydown',
    () => {
      // A key that has still shown nothing by the next one counts as never.
      if (framesSinceKey !== undefined) readings.keyFrames.push(Number.POSITIVE_INFINITY);
      framesSinceKey = 0;
    },
    true,
  );

  const context = CanvasRenderingContext2D.prototype;
  context.drawImage = new Proxy(context.drawImage, {
    apply(draw, self, args) {
      if (framesSinceKey !== undefined) readings.keyFrames.push(framesSinceKey);
      framesSinceKey = undefined;
      return Reflect.apply(draw, self, args);
    },
  });

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      readings.audio = this;
    }
  };
}

/** Runs in the page: does as the caddie says from a tee to the card, by what is announced. */
export function playRoundInPage(): Promise<void> {
  const press = (key: string, code: string): boolean =>
    dispatchEvent(new KeyboardEvent('keydown', { key, code }));
  const log = document.querySelector('#announcer') as Element;
  return new Promise((done) => {
    const answer = (): void => {
      const words = log.lastElementChild?.textContent ?? '';
      const digit = /caddie says: press (\d)/.exec(words)?.[1];
      if (digit) press(digit, `Digit${digit}`);
      else if (words.includes(' to play ')) press('c', 'KeyC');
      else if (!words.startsWith('Scorecard')) press(' ', 'Space');
      else done(observer.disconnect());
    };
    const observer = new MutationObserver(answer);
    observer.observe(log, { childList: true });
    answer();
  });
}

export type Answer = { readonly time: number; readonly longestFrame: number };

/** Runs in the page: times a key until certain words are announced, and watches the frames meanwhile. */
export async function timeAnswerInPage([key, code, words]: readonly [
  string,
  string,
  string,
]): Promise<Answer> {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  const log = document.querySelector('#announcer') as Element;
  let frameAt = await nextFrame();
  let [time, longestFrame] = [Number.POSITIVE_INFINITY, 0];
  const start = performance.now();
  const observer = new MutationObserver(() => {
    if (log.lastElementChild?.textContent?.includes(words))
      time = Math.min(time, performance.now() - start);
  });
  observer.observe(log, { childList: true });
  dispatchEvent(new KeyboardEvent('keydown', { key, code }));
  // A little longer, to take in the frames that show the answer.
  while (performance.now() - start < time + 100) {
    const before = frameAt;
    frameAt = await nextFrame();
    longestFrame = Math.max(longestFrame, frameAt - before);
  }
  observer.disconnect();
  return { time, longestFrame };
}
