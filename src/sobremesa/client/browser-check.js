// Tells a browser that is too old what to do (N46). It is no module, and keeps to ES5, so that any
// browser can run it. These two came with Chrome 85, and with Safari 15.4 and Firefox 98.

if (!("replaceAll" in String.prototype && "HTMLDialogElement" in window)) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
}
