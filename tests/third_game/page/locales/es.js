/** @type {typeof import("./en.js").default} */
export default {
  goal: "Toma la última aceituna",
  how: (olives) => `Hay ${olives}. Por turnos, tomen una, dos o tres.`,
  olives: "Aceitunas en el cuenco",
  fewer: "Con menos, la partida es más corta.",
  yourTurn: "Te toca. ¡Sírvete!",
  turn: (name) => `${name} tiene el cuenco`,
  left: (olives) => `Aceitunas que quedan: ${olives}`,
  take: (olives) => `Tomar ${olives}`,
  took: (name, olives) => `${name} tomó ${olives}.`,
};
