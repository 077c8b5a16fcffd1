/** @type {typeof import("./en.js").default} */
export default {
  goal: "Pegue a última azeitona",
  how: (olives) => `São ${olives}. Na sua vez, pegue uma, duas ou três.`,
  olives: "Azeitonas na tigela",
  fewer: "Com menos, a partida fica mais curta.",
  yourTurn: "Sua vez. Sirva-se!",
  turn: (name) => `${name} está com a tigela`,
  left: (olives) => `Azeitonas restantes: ${olives}`,
  take: (olives) => `Pegar ${olives}`,
  took: (name, olives) => `${name} pegou ${olives}.`,
};
