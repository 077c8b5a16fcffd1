// Lets a test step through an animation: each beat waits until `nextBeat()` is called.
const startTimer = window.setTimeout;
window.setTimeout = (callback, ms) => {
  if (!String(callback).includes("#advance")) return startTimer(callback, ms);
  window.nextBeat = callback;
  return 0;
};
