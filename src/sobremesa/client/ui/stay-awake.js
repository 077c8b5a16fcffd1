// Keeps a TV's screen on (N46).

/** @type {HTMLVideoElement | null} */
let video = null;

/**
 * Keeps the screen on for as long as the page is in view.
 * @param {(maySleep: boolean) => void} onchange Told whether the browser has not promised to keep
 *   the screen on. A TV may ignore the video.
 */
export function stayAwake(onchange) {
  let maySleep = false;
  const hold = async () => {
    if (document.hidden) return;
    // The lock is absent on plain http, and may be refused anywhere.
    maySleep = !(await navigator.wakeLock?.request("screen").catch(() => null));
    if (maySleep) playBlankVideo().catch(() => {});
    onchange(maySleep);
  };
  document.addEventListener("visibilitychange", hold);
  // A browser may refuse both the lock and the video until it has had a tap or a key.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => maySleep && hold());
  hold();
}

/** Chromium keeps the screen on while a live video plays on it, however small and faint. */
async function playBlankVideo() {
  if (!video) {
    const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 9 });
    const paint = canvas.getContext("2d");
    const props = { className: "stay-awake", muted: true, playsInline: true };
    video = Object.assign(document.createElement("video"), props);
    video.setAttribute("aria-hidden", "true");
    video.srcObject = canvas.captureStream();
    document.body.append(video);
    setInterval(() => paint?.fillRect(0, 0, 16, 9), 1000);
  }
  await video.play();
}
