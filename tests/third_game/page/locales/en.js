export default {
  goal: "Take the last olive",
  how: (/** @type {number} */ olives) => `There are ${olives}. In turn, take one, two or three.`,
  olives: "Olives in the bowl",
  fewer: "Fewer make a shorter game.",
  yourTurn: "Your turn. Help yourself!",
  turn: (/** @type {string} */ name) => `${name} has the bowl`,
  left: (/** @type {number} */ olives) => `Olives left: ${olives}`,
  take: (/** @type {number} */ olives) => `Take ${olives}`,
  /** @type {(name: string, olives: number) => string} */
  took: (name, olives) => `${name} took ${olives}.`,
};
