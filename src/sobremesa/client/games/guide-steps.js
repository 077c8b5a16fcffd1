// Helps a game to write its "How to play" for the house rules in force.

/**
 * The steps that apply, in order.
 * @param {Record<string, string[] | false>} steps Each one's title and text, by its picture.
 */
export function guideSteps(steps) {
  return Object.entries(steps).flatMap(([art, step]) =>
    step ? { art, title: step[0], text: step[1] } : [],
  );
}
