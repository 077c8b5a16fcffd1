/** @type {typeof import("./en.js").default} */
export default {
  comeback: (names) => `Que recuperação, ${names}!`,
  streak: "Acertos seguidos",
  onARoll: "Ninguém segura",
  inARow: (name, count) => `${name}: ${count} acertos seguidos`,
  matchPoint: "Vale o jogo",
  couldWin: (names) => `Esta pode dar a vitória a ${names}`,
};
