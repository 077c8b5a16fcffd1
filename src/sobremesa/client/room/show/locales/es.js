/** @type {typeof import("./en.js").default} */
export default {
  comeback: (names) => `¡Qué remontada, ${names}!`,
  streak: "Aciertos seguidos",
  onARoll: "En racha",
  inARow: (name, count) => `${name} lleva ${count} seguidas`,
  matchPoint: "Por la victoria",
  couldWin: (names) => `Esta puede darle la partida a ${names}`,
};
