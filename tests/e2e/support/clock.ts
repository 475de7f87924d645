/**
 * Runs in the page, and adds `hurryUntil(isOver)`. Until `isOver()` gives true, frames come as fast
 * as the game can draw them, and each says that four ticks have passed. At all other times the clock
 * is true, so that a tap stays a tap, and a screen waits as long as it would for a person.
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

  window.requestAnimationFrame = (callback) =>
    isHurried() ? setTimeout(hurriedFrame, 0, callback) : trueFrame(callback);
}
