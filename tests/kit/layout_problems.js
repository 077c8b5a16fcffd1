// Lists what is clipped, sticks out sideways, or is too small to tap.
// biome-ignore lint/correctness/noUnusedVariables: the tests call it in the page
function layoutProblems() {
  const TARGET = 44;
  const page = document.documentElement;
  const found = page.scrollWidth > page.clientWidth ? ["the page scrolls sideways"] : [];
  const within = document.querySelector("dialog[open]") ?? document.body;
  for (const element of within.querySelectorAll("*:not(svg *, .unseen, .unseen *, option)")) {
    if (!element.checkVisibility()) continue;
    const { left, right, width, height } = element.getBoundingClientRect();
    const name = element.outerHTML.slice(0, 100);
    if (left < -1 || right > page.clientWidth + 1) found.push(`sticks out: ${name}`);
    const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
    // Firefox gives an inline element a scrollWidth, and no clientWidth.
    const isTextBox = hasText && getComputedStyle(element).display !== "inline";
    if (isTextBox && element.scrollWidth > element.clientWidth + 2) found.push(`spills: ${name}`);
    const isTarget = element.matches("a, button, summary, select, .toggle, .field > input");
    if (isTarget && Math.min(width, height) < TARGET - 0.5) found.push(`too small: ${name}`);
  }
  return found;
}
