// Notes the page's errors in sessionStorage, since WebKit's driver has no way to report them.
{
  sessionStorage.faults ??= "[]";
  /** @param {string} fault */
  const note = (fault) => {
    sessionStorage.faults = JSON.stringify([...JSON.parse(sessionStorage.faults), fault]);
  };
  // Leaving a page cancels the files on their way to it, which both engines report as failures.
  let isLeaving = false;
  addEventListener("beforeunload", () => {
    isLeaving = true;
  });
  // A file that fails to load tells only its own element, and so is heard only on the way down.
  const onError = ({ message, target }) => {
    if (message || !isLeaving) note(message ?? `Not loaded: ${target.outerHTML}`);
  };
  addEventListener("error", onError, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason}\n${reason?.stack}`));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => note(`Blocked: ${blockedURI}`));
}
