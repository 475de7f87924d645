/**
 * Runs in the page, and adds `hurryUntil(isOver)`. Until `isOver()` gives true, frames come as fast
 * as the game can draw them, and each says that four ticks have passed. At all other times the clock
 * is true, so that a tap stays a tap, and a screen waits as long as it would for a person.
 *
 * It also makes each press that of someone who has looked first, at no cost in time: the frame that
 * is due is drawn, and the clock by which presses are judged jumps on. `isHasty = true` ends that.
 */
export function installClock() {
  if (window.hurryUntil) return;
  const HURRIED_FRAME_MILLISECONDS = 4000 / 60;
  const realFrame = requestAnimationFrame.bind(window);
  let [realTime, gained] = [0, 0];
  let hurry = null;

  function isHurried() {
    if (hurry?.isOver()) {
      hurry.done();
      hurry = null;
    }
    return hurry !== null;
  }

  window.hurryUntil = (isOver) =>
    new Promise((done) => {
      hurry = { isOver, done };
      isHurried();
    });

  const trueFrame = (callback) =>
    realFrame((time) => {
      realTime = time;
      callback(realTime + gained);
    });

  function hurriedFrame(callback) {
    if (!isHurried()) return trueFrame(callback);
    gained += HURRIED_FRAME_MILLISECONDS;
    callback(realTime + gained);
  }

  const due = new Set();
  window.requestAnimationFrame = (callback) => {
    const once = (time) => due.delete(once) && callback(time);
    due.add(once);
    return isHurried() ? setTimeout(hurriedFrame, 0, once) : trueFrame(once);
  };

  const LOOK_MILLISECONDS = 2000;
  const realNow = performance.now.bind(performance);
  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  let looked = 0;
  performance.now = () => realNow() + looked;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return realStamp.call(this) + looked;
    },
  });

  window.lookFirst = (event) => {
    if (window.isHasty || event?.repeat) return;
    for (const frame of [...due]) frame(realTime + gained);
    looked += LOOK_MILLISECONDS + (event ? realNow() - realStamp.call(event) : 0);
  };
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, lookFirst, true);
}
