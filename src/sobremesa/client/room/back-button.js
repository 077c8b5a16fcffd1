// Makes the browser's Back close a dialog, rather than leave the game (N38).
//
// A dialog adds an entry to the history. One that is closed in another way leaves its entry there,
// since taking it off is asynchronous and would race the next dialog. Back then passes over it.

const ENTRY = "dialog";

/**
 * @param {() => boolean} closeDialog Closes any that is open, and says whether one was.
 * @returns {() => void} To be called whenever a dialog opens.
 */
export function closeOnBack(closeDialog) {
  let isOnEntry = history.state === ENTRY;
  addEventListener("popstate", () => {
    const hasLeftEntry = isOnEntry && history.state !== ENTRY;
    isOnEntry = history.state === ENTRY;
    if (hasLeftEntry && !closeDialog()) history.back();
  });
  return () => {
    if (!isOnEntry) history.pushState(ENTRY, "");
    isOnEntry = true;
  };
}
