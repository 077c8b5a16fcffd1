export default {
  comeback: (/** @type {string} */ names) => `What a comeback, ${names}!`,
  streak: "In a row",
  onARoll: "On a roll",
  /** @type {(name: string, count: number) => string} */
  inARow: (name, count) => `${name}: ${count} in a row`,
  matchPoint: "Match point",
  couldWin: (/** @type {string} */ names) => `${names} could win it here`,
};
