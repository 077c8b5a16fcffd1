// Lists what is clipped, sticks out sideways, is too small to tap, or lies on the wrong option.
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
  for (const badge of within.querySelectorAll(".picked-by")) {
    const { left, right, top } = badge.getBoundingClientRect();
    const ownTop = badge.parentElement.getBoundingClientRect().top;
    const covers = (box) =>
      box.top < ownTop - 1 && box.bottom > top + 1 && box.left < right && box.right > left;
    const options = [...badge.closest(".options").children];
    if (options.some((option) => covers(option.getBoundingClientRect()))) {
      found.push(`covers the option above: ${badge.textContent}`);
    }
  }
  return found;
}
